import { useStore } from "@nanostores/react";
import { atom } from "nanostores";
import type { ReactNode } from "react";
import { Inspector } from "../inspector/Inspector.tsx";
import { current } from "./current.ts";
import { type Keeping, Session } from "./session.ts";

const NOWHERE = atom<Keeping>("elsewhere");

export default function InspectorPane(): ReactNode {
  const opened = useStore(current);
  const session = opened instanceof Session ? opened : null;
  // A game that has moved on in another tab could be revealed here without being marked there.
  const isHere = useStore(session?.keeping ?? NOWHERE) !== "elsewhere";
  return <Inspector session={isHere ? session : null} />;
}
