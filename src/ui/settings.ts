import { map } from "nanostores";
import * as v from "valibot";
import { PACES } from "../../machines/table/context.ts";

const KEY = "gander:settings";

const choice = <const Word extends string>(
  words: readonly Word[],
  usual: Word,
): v.GenericSchema<unknown, Word> => v.fallback(v.picklist(words), usual);
const toggle = v.fallback(v.boolean(), false);

const schema = v.object({
  theme: choice(["auto", "light", "dark"], "auto"),
  pace: choice(PACES, "normal"),
  sortBy: choice(["rank", "suit"], "rank"),
  fourColour: toggle,
  reducedMotion: toggle,
  quickPlay: toggle,
});

export type Settings = v.InferOutput<typeof schema>;

function stored(): Settings {
  try {
    return v.parse(schema, JSON.parse(localStorage.getItem(KEY)!));
  } catch {
    return v.parse(schema, {});
  }
}

export const settings = map(stored());

const systemMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const isStill = (): boolean => settings.get().reducedMotion || systemMotion.matches;

function applyToPage(): void {
  const { theme, fourColour } = settings.get();
  Object.assign(document.documentElement.dataset, { theme, fourColour });
  document.documentElement.classList.toggle("still", isStill());
}

systemMotion.addEventListener("change", applyToPage);
settings.subscribe(applyToPage);
settings.listen((value) => {
  try {
    localStorage.setItem(KEY, JSON.stringify(value));
  } catch {
    // They last until the page closes. Saving a game reports the fault.
  }
});
