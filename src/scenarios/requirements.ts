import type { AnyStateMachine } from "xstate";
import { outlineOf } from "../statecharts/outline/outline.ts";

/**
 * By the id of a state or transition: the requirements that its `meta.references` cites. The root's
 * `meta.cited` adds those of the parts that a game shares with others.
 */
export function referencesIn(machine: AnyStateMachine): Map<string, readonly string[]> {
  const { states, transitions } = outlineOf(machine);
  const own = [
    ...states.map(({ id, node }) => [id, node.meta] as const),
    ...transitions.map(({ id, definition }) => [id, definition.meta] as const),
  ];
  const shared: Record<string, string[]> = machine.root.meta?.cited ?? {};
  return new Map(
    own
      .map(([id, meta]): [string, string[]] => [id, meta?.references ?? shared[id] ?? []])
      .filter(([, references]) => references.length > 0),
  );
}

/** A sentence for each requirement that no scenario cites, and each reference to none. */
export function citationFaults(
  machine: AnyStateMachine,
  requirements: Readonly<Record<string, string>>,
  scenarios: readonly { readonly references: readonly string[] }[],
): string[] {
  const cited = new Set(scenarios.flatMap(({ references }) => references));
  const uncited = Object.entries(requirements).filter(([id]) => !cited.has(id));
  return [
    ...uncited.map(([id, title]) => `No scenario cites ${id}: ${title}.`),
    ...[...referencesIn(machine)].flatMap(([place, ids]) =>
      ids
        .filter((id) => !Object.hasOwn(requirements, id))
        .map((id) => `${place} cites ${id}, which is no requirement.`),
    ),
  ];
}
