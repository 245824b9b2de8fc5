import { useStore } from "@nanostores/react";
import { atom } from "nanostores";
import type { ReactNode } from "react";
import { current } from "../app/current.ts";
import { Session } from "../app/session.ts";
import type { Keeping } from "../saves/keeper.ts";
import { onDemand } from "../ui/on-demand.ts";
import { Inspector } from "./Inspector.tsx";
import { loadSubjects, type Subjects } from "./subject.ts";

const NOWHERE = atom<Keeping>("elsewhere");

function InspectorPane({ subjects }: { subjects: Subjects }): ReactNode {
  const opened = useStore(current);
  const session = opened instanceof Session ? opened : null;
  // A game that has moved on in another tab could be revealed here without being marked there.
  const isHere = useStore(session?.keeper.keeping ?? NOWHERE) !== "elsewhere";
  return <Inspector session={isHere ? session : null} subjects={subjects} />;
}

export default onDemand(async () => {
  const subjects = await loadSubjects();
  return { default: () => <InspectorPane subjects={subjects} /> };
});
