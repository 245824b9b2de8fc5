import { useStore } from "@nanostores/react";
import { atom } from "nanostores";
import type { ReactNode } from "react";
import { Inspector } from "./Inspector.tsx";
import { current } from "../app/current.ts";
import { Session } from "../app/session.ts";
import type { Keeping } from "../saves/keeper.ts";

const NOWHERE = atom<Keeping>("elsewhere");

export default function InspectorPane(): ReactNode {
  const opened = useStore(current);
  const session = opened instanceof Session ? opened : null;
  // A game that has moved on in another tab could be revealed here without being marked there.
  const isHere = useStore(session?.keeper.keeping ?? NOWHERE) !== "elsewhere";
  return <Inspector session={isHere ? session : null} />;
}
