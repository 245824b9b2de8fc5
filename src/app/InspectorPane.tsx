import { useStore } from "@nanostores/react";
import type { ReactNode } from "react";
import { current } from "./current.ts";
import { Session } from "./session.ts";

export default function InspectorPane(): ReactNode {
  const session = useStore(current);
  return (
    <aside aria-label="Inspector">{session instanceof Session && session.ui.game.title}</aside>
  );
}
