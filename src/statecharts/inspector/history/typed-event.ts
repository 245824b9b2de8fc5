import type { AnyEventObject } from "xstate";
import type { Chart } from "../../charts/model.ts";
import { readEventType } from "../../xstate-internals.ts";
import { isObject } from "./plain.ts";
import { triggerName } from "./wording.ts";

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The text is an actor's result, the value of the event's one field, or all of its fields as JSON. */
function withPayload(sample: AnyEventObject, text: string): AnyEventObject {
  const { type, ...fields } = sample;
  const value = parsed(text);
  const { kind } = readEventType(type);
  if (kind !== "event") return { ...sample, [kind === "done" ? "output" : kind]: value };
  const [field, ...others] = Object.keys(fields);
  if (field && others.length === 0 && !(isObject(value) && field in value)) {
    return { type, [field]: typeof fields[field] === "string" ? text : value };
  }
  if (!isObject(value)) throw new Error(`give the fields of ${type} as a JSON object`);
  return { ...value, type };
}

/**
 * Reads an event as JSON, or by its name and payload: `TAKE c3`, `done load {"seconds":3}`. The
 * samples are the events that could be sent. Throws if the text is no event.
 */
export function readTypedEvent(
  typed: string,
  chart: Chart,
  samples: readonly AnyEventObject[],
): AnyEventObject {
  const text = typed.trim();
  const named = samples.map((sample) => ({ sample, name: triggerName(chart, sample.type) }));
  const bare = named.find(({ name }) => name === text);
  if (bare) return { type: bare.sample.type };
  const opening = named.find(({ name }) => text.startsWith(`${name} `));
  if (opening) return withPayload(opening.sample, text.slice(opening.name.length).trim());
  const event = text.startsWith("{") ? JSON.parse(text) : { type: text };
  if (typeof event.type !== "string" || event.type === "") throw new Error("it needs a type");
  return event;
}
