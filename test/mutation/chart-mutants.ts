import { createMachine, not } from "xstate";
import {
  nodesFrom,
  outlineOf,
  stateId,
  transitionId,
} from "../../src/statecharts/outline/outline.ts";

const listOf = (value) => [value ?? []].flat();
const nameOf = (action) => action.type ?? action;

/** A config with one state's own config changed. */
const changed = (config, [key, ...rest], change) =>
  key === undefined
    ? { ...config, ...change }
    : { ...config, states: { ...config.states, [key]: changed(config.states[key], rest, change) } };

/** Each wrong version of one transition, as a description and what to put in its place. */
function* wrongTransitions(transition, definition, { guards, states }) {
  const { guard, target, actions } = transition;
  if (guard) {
    yield ["drop the guard", { guard: undefined }];
    yield ["negate the guard", { guard: not(guard) }];
    for (const other of guards.filter((each) => each !== guard)) {
      yield [`swap the guard for ${other}`, { guard: other }];
    }
  }
  for (const { id, node } of target ? states : []) {
    if (node !== definition.target[0])
      yield [`change the target to ${id}`, { target: `#${node.id}` }];
  }
  for (const [index, action] of listOf(actions).entries()) {
    yield [`drop the action ${nameOf(action)}`, { actions: listOf(actions).toSpliced(index, 1) }];
  }
}

/** Each wrong version of one state, as a description and the change to its config. */
function* wrongStates(node, outline) {
  const { config } = node;
  for (const key of ["entry", "exit"]) {
    for (const [index, action] of listOf(config[key]).entries()) {
      const description = `${stateId(node)}: drop the ${key} action ${nameOf(action)}`;
      yield [description, { [key]: listOf(config[key]).toSpliced(index, 1) }];
    }
  }
  for (const [type, written] of [...Object.entries(config.on ?? {}), ["", config.always]]) {
    const rivals = listOf(written).map((each) =>
      typeof each === "string" ? { target: each } : each,
    );
    const definitions = type ? node.transitions.get(type) : node.always;
    const withRivals = (list) => (type ? { on: { ...config.on, [type]: list } } : { always: list });
    for (const [index, transition] of rivals.entries()) {
      const id = transitionId(definitions[index]);
      for (const [how, change] of wrongTransitions(transition, definitions[index], outline)) {
        yield [
          `${id}: ${how as string}`,
          withRivals(rivals.with(index, { ...transition, ...change })),
        ];
      }
      for (let later = index + 1; later < rivals.length; later++) {
        const swapped = rivals.with(index, rivals[later]).with(later, transition);
        yield [
          `${id}: change places with ${transitionId(definitions[later])}`,
          withRivals(swapped),
        ];
      }
    }
  }
}

/** Every chart that differs from this one by one guard, target, action or order of transitions. */
export function mutantsOf(machine) {
  const outline = outlineOf(machine);
  // A wrong target can send eventless transitions round for ever.
  const config = { ...machine.config, options: { maxIterations: 200 } };
  return nodesFrom(machine.root).flatMap((node) =>
    [...wrongStates(node, outline)].map(([description, change]) => ({
      description,
      state: stateId(node),
      place: description.split(": ")[0],
      build: () => createMachine(changed(config, node.path, change), machine.implementations),
    })),
  );
}
