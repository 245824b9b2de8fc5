import { atom, computed, type ReadableAtom } from "nanostores";
import type { Pace } from "../../machines/table/context.ts";
import type { Option } from "./OptionField.tsx";

const KEY = "gander:settings";

/** A preference that lasts between visits. A game's screen may declare its own. */
export interface Setting<Value extends string | boolean = string | boolean> extends Option {
  readonly value: ReadableAtom<Value>;
  set(value: Value): void;
}

function readAll(): Record<string, unknown> {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY)!) };
  } catch {
    return {};
  }
}

const all = atom(readAll());
addEventListener("storage", ({ key }) => key === KEY && all.set(readAll()));

export function remember(key: string, value: unknown): void {
  all.set({ ...all.get(), [key]: value });
  try {
    // Only this one is written, so that what another tab has changed stands.
    localStorage.setItem(KEY, JSON.stringify({ ...readAll(), [key]: value }));
  } catch {
    // It lasts until the page closes. Saving a game reports the fault.
  }
}

/** A value that is kept with the settings but has no field. Whoever recalls it must check it. */
export const recall = (key: string): unknown => all.get()[key];

/** A setting that is on or off. */
export const toggle = (option: Option, usual = false): Setting<boolean> => ({
  ...option,
  value: computed(all, (values) => (values[option.key] === !usual ? !usual : usual)),
  set: (value) => remember(option.key, value),
});

/** A setting that is one of a few words. */
export function choice<Word extends string>(
  option: Option & { readonly choices: Record<Word, string> },
  usual: NoInfer<Word>,
): Setting<Word> {
  const words = Object.keys(option.choices) as Word[];
  return {
    ...option,
    value: computed(all, (values) => words.find((word) => word === values[option.key]) ?? usual),
    set: (value) => remember(option.key, value),
  };
}

export const pace = choice<Pace>(
  {
    key: "pace",
    label: "Speed",
    help: "How long the table waits, so that you can follow.",
    choices: { slow: "Slow", normal: "Normal", fast: "Fast" },
  },
  "normal",
);
const theme = choice(
  {
    key: "theme",
    label: "Theme",
    choices: { auto: "As the device", light: "Light", dark: "Dark" },
  },
  "auto",
);
const fourColour = toggle({
  key: "fourColour",
  label: "Four-colour pack",
  help: "Green clubs and blue diamonds.",
});
const reducedMotion = toggle({
  key: "reducedMotion",
  label: "Reduce motion",
  help: "Always so if the device asks for it.",
});
export const undoOffered = toggle(
  { key: "undo", label: "Offer Undo", help: "When you play alone against the computer." },
  true,
);
/** Its button is in the table's bar. */
export const muted = toggle({ key: "muted", label: "Mute" });

export const COMMON_SETTINGS: readonly Setting[] = [
  pace,
  undoOffered,
  theme,
  fourColour,
  reducedMotion,
];

const systemMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const isStill = (): boolean => reducedMotion.value.get() || systemMotion.matches;

function applyToPage(): void {
  const { dataset, classList } = document.documentElement;
  Object.assign(dataset, { theme: theme.value.get(), fourColour: fourColour.value.get() });
  classList.toggle("still", isStill());
}

systemMotion.addEventListener("change", applyToPage);
all.subscribe(applyToPage);
