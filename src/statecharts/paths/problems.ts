import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from "xstate";
import { missingNames } from "../outline/missing.ts";
import { remembered } from "../outline/names.ts";
import {
  guardOf,
  lineOf,
  nodesFrom,
  stateId,
  transitionId,
  transitionsFor,
  transitionsOf,
} from "../outline/outline.ts";
import { readEventType } from "../xstate-internals.ts";

/** A fault that the chart shows by itself, whatever the hints. */
export interface Problem {
  readonly kind: "unreachable" | "deadEnd" | "hidden" | "missing";
  readonly state: string;
  /** The id of the transition at fault, if it is one. */
  readonly transition?: string;
  readonly message: string;
}

type Transition = AnyTransitionDefinition;

const childrenOf = (node: AnyStateNode): AnyStateNode[] =>
  Object.values(node.states).filter(({ type }) => type !== "history");

const isWithin = (node: AnyStateNode, ancestor: AnyStateNode): boolean =>
  lineOf(node).includes(ancestor);

const kindOf = ({ eventType }: Transition): string => readEventType(eventType).kind;

/** The states that a transition to this one enters, less its ancestors and their other regions. */
function enteredBy(node: AnyStateNode): AnyStateNode[] {
  if (node.type === "history") {
    const fallback = [node.config.target ?? []].flat().map((key: string) => {
      const path = key.startsWith("#") ? key : `#${node.parent!.id.replaceAll(".", "\\.")}.${key}`;
      return node.machine.getStateNodeById(path);
    });
    return (fallback.length > 0 ? fallback : firstWithin(node.parent!, node)).flatMap(enteredBy);
  }
  return [node, ...firstWithin(node).flatMap(enteredBy)];
}

const firstWithin = (node: AnyStateNode, except?: AnyStateNode): AnyStateNode[] =>
  node.type === "parallel"
    ? childrenOf(node)
    : node.initial.target.filter((each) => each !== except);

/** Every state that is active after a transition to these. */
function activeAfter(targets: readonly AnyStateNode[]): AnyStateNode[] {
  const named = new Set(targets.flatMap(enteredBy).flatMap(lineOf));
  const regions = [...named].flatMap((node) => (node.type === "parallel" ? childrenOf(node) : []));
  return [...named, ...regions.filter((region) => !named.has(region)).flatMap(enteredBy)];
}

/** Whether `earlier` passes whenever `later` would. */
const covers = (earlier: Transition, later: Transition): boolean =>
  earlier.guard === undefined ||
  earlier.guard === later.guard ||
  (typeof earlier.guard === "object" &&
    typeof earlier.guard.params !== "function" &&
    guardOf(earlier) === guardOf(later));

/** The one of a state's own transitions that is always taken before `later` can be. */
function rivalIn(node: AnyStateNode, later: Transition): Transition | undefined {
  const leaves = ({ guard, target }: Transition): boolean =>
    !guard && target !== undefined && !activeAfter(target).includes(node);
  const [first] = (node.always ?? []).filter(({ guard, target }) => !guard || !target);
  if (later.eventType !== "" && first && leaves(first)) return first;
  const rivals = transitionsFor(node, later.eventType);
  const earlier = rivals.includes(later) ? rivals.slice(0, rivals.indexOf(later)) : rivals;
  return earlier.find((rival) => covers(rival, later));
}

/** What always hides a transition while `node`, which is its source or lies within it, is active. */
function hiderOf(later: Transition, node: AnyStateNode = later.source): Transition | undefined {
  const own = rivalIn(node, later);
  if (own) return own;
  const within = childrenOf(node).map((child) => hiderOf(later, child));
  // Each region looks for an eventless transition by itself, but one region can use an event up.
  const oneWillDo = node.type === "parallel" && later.eventType !== "";
  return oneWillDo || within.every(Boolean) ? within.find(Boolean) : undefined;
}

function canFinish(node: AnyStateNode, reached: ReadonlySet<AnyStateNode>): boolean {
  if (node.type === "parallel") return childrenOf(node).every((each) => canFinish(each, reached));
  return [node, ...childrenOf(node)].some((each) => each.type === "final" && reached.has(each));
}

/** Takes every guard to pass at some time. */
function reachableIn(machine: AnyStateMachine, open: readonly Transition[]): Set<AnyStateNode> {
  const reached = new Set(activeAfter([machine.root]));
  const mayFire = (each: Transition): boolean =>
    reached.has(each.source) &&
    (readEventType(each.eventType).subject !== each.source.id ||
      kindOf(each) !== "stateDone" ||
      canFinish(each.source, reached));
  for (const waiting = new Set(open); ;) {
    const ready = [...waiting].filter(mayFire);
    if (ready.length === 0) return reached;
    for (const each of ready) {
      waiting.delete(each);
      for (const node of activeAfter(each.target ?? [])) reached.add(node);
    }
  }
}

/** The nearest state that holds both. */
const sharedBy = (one: AnyStateNode, other: AnyStateNode): AnyStateNode =>
  lineOf(one).find((node) => isWithin(other, node))!;

function isWayOut(transition: Transition, leaf: AnyStateNode): boolean {
  const { source, target = [] } = transition;
  const shared = sharedBy(leaf, source);
  if (shared === source) {
    const between = lineOf(leaf).filter((node) => isWithin(node, source));
    // A state cannot be done while a leaf in it is not final.
    if (transition.eventType.endsWith(source.id) && kindOf(transition) === "stateDone")
      return false;
    if (between.some((node) => rivalIn(node, transition))) return false;
  } else if (shared.type !== "parallel") return false;
  const region = lineOf(source).find(({ parent }) => parent === shared);
  if (region && target.every((node) => isWithin(node, region))) return false;
  return (
    target.length > 0 &&
    (target.some(({ type }) => type === "history") || !activeAfter(target).includes(leaf))
  );
}

/** A state that is all there is to its machine or region has nowhere to go, and is no dead end. */
const hasAlternative = (leaf: AnyStateNode): boolean =>
  leaf.parent?.type === "compound" &&
  lineOf(leaf).some(
    (node) => node.parent?.type === "compound" && childrenOf(node.parent).length > 1,
  );

/** The states and transitions that the chart's shape leaves possible, and what hides each transition. */
export const possibleIn = remembered((machine: AnyStateMachine) => {
  const hiders = new Map(
    nodesFrom(machine.root)
      .flatMap(transitionsOf)
      .map((each) => [each, hiderOf(each)]),
  );
  const open = [...hiders.keys()].filter((each) => !hiders.get(each));
  const reached = reachableIn(machine, open);
  return { hiders, reached, live: open.filter(({ source }) => reached.has(source)) };
});

export function problemsOf(machine: AnyStateMachine): Problem[] {
  const nodes = nodesFrom(machine.root).filter(({ type }) => type !== "history");
  const { hiders, reached, live } = possibleIn(machine);
  const inParallel = live.filter(({ source }) =>
    lineOf(source).some(({ type }) => type === "parallel"),
  );
  const isDeadEnd = (leaf: AnyStateNode): boolean =>
    leaf.type === "atomic" &&
    hasAlternative(leaf) &&
    ![...lineOf(leaf).flatMap(transitionsOf), ...inParallel].some((each) => isWayOut(each, leaf));

  const ofStates = nodes.flatMap((node): Problem[] => {
    const state = stateId(node);
    if (!reached.has(node)) {
      const message = `The state ${state} cannot be reached: no transition that can be taken leads to it.`;
      return reached.has(node.parent!) ? [{ kind: "unreachable", state, message }] : [];
    }
    const message = `The state ${state} is not final, and has no way out.`;
    return isDeadEnd(node) ? [{ kind: "deadEnd", state, message }] : [];
  });
  const hidden = [...hiders].flatMap(([later, earlier]): Problem[] => {
    if (!earlier) return [];
    const transition = transitionId(later);
    const message = `The transition ${transition} is never taken, because ${transitionId(earlier)} always hides it.`;
    return [{ kind: "hidden", state: stateId(later.source), transition, message }];
  });
  const missing = missingNames(machine).map(({ state, message }): Problem => ({
    kind: "missing",
    state,
    message,
  }));
  return [...missing, ...ofStates, ...hidden];
}
