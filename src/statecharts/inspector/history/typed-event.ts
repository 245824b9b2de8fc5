import type { AnyEventObject } from "xstate";

/** The fields of an event besides its type. */
export const fieldsOf = (event: AnyEventObject): string[] =>
  Object.keys(event).filter((key) => key !== "type");

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/**
 * Reads JSON, a bare type, or a type and the value of its one field as the log writes them:
 * `TAKE c3`. The samples tell which field that is. Throws if the text is none of these.
 */
export function readTypedEvent(typed: string, samples: readonly AnyEventObject[]): AnyEventObject {
  const text = typed.trim();
  const event = text.startsWith("{") ? JSON.parse(text) : { type: text };
  if (typeof event.type !== "string" || event.type === "") throw new Error("it needs a type");
  if (samples.some(({ type }) => type === event.type)) return event;
  const sample = samples.find((each) => text.startsWith(`${each.type} `));
  if (!sample) return event;
  const [field, ...others] = fieldsOf(sample);
  if (!field || others.length > 0) throw new Error(`give the payload of ${sample.type} as JSON`);
  const value = text.slice(sample.type.length).trim();
  return { type: sample.type, [field]: typeof sample[field] === "string" ? value : parsed(value) };
}
