import { useStore } from "@nanostores/react";
import type { ReactNode } from "react";
import { current } from "../app/current.ts";
import { Session } from "../app/session.ts";
import { onDemand } from "../ui/on-demand.ts";
import { Inspector } from "./Inspector.tsx";
import { loadSubjects, type Subjects } from "./subject.ts";

function InspectorPane({ subjects }: { subjects: Subjects }): ReactNode {
  const opened = useStore(current);
  const session = opened instanceof Session ? opened : null;
  return <Inspector session={session} subjects={subjects} />;
}

export default onDemand(async () => {
  const subjects = await loadSubjects();
  return { default: () => <InspectorPane subjects={subjects} /> };
});
