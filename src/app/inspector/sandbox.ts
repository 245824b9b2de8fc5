import { createSandbox } from "../../statecharts/inspector/history/sandbox.ts";
import { isInspecting } from "../inspecting.ts";
import { route } from "../route.ts";

/** It lasts as long as the page, so closing the inspector loses no branch. */
export const sandbox = createSandbox();

export const leaveSandbox = (): void => sandbox.send({ type: "LEAVE" });

// The sandbox's table would hide whichever page comes next.
route.listen(leaveSandbox);
isInspecting.listen((isOpen) => isOpen || leaveSandbox());
