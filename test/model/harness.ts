import { CheckedMatch } from "./checked-match.ts";

export const USUAL_WALKS = { count: 4, seed: 1, length: 400 };

/** Every event that the model knows, with the hinted payloads. */
function everyEvent({ model, snapshot }, { payloads }) {
  return model.eventTypes.flatMap((type) => {
    if (type === "BEGIN") return { type, ...payloads.BEGIN[0] };
    if (!payloads[type]) return { type };
    return model.isDealt ? payloads[type](snapshot).map((payload) => ({ type, ...payload })) : [];
  });
}

/** Drives a game's machine beside its naive model. Steps that paths share are compared only once. */
export function harnessFor(game, hints, expectations, compared = new WeakSet()) {
  const probed = new Set();

  function perform(match, event, step) {
    if (compared.has(step)) return match.advance(event);
    match.send(event);
    const state = JSON.stringify(match.snapshot.value);
    if (!probed.has(state)) match.probe([...everyEvent(match, hints), ...expectations.malformed]);
    probed.add(state);
    compared.add(step);
  }

  return {
    start: (input, { title }) =>
      Object.assign(new CheckedMatch(game, expectations, input), { title }),
    events: { "*": perform },
    states: { "*": (match) => match.checkRest() },
  };
}
