import { expect } from "vitest";

export const loadScreen = async (id) => (await import(`./${id}/screen.ts`)).screen;

export function expectHome(sight, title) {
  expect(sight.within("region", title).names("button")).toEqual([
    "Play the computer",
    "Choose the table",
  ]);
  expect(sight.has("form", "New game")).toBe(false);
}

export function expectForm(sight, label, problem) {
  const form = sight.within("form", "New game");
  expect(form.names("textbox")).toContain(label);
  expect(form.names("button")).toEqual(expect.arrayContaining(["Back", "Deal"]));
  const alerts = form.inside("alert").map(({ text }) => text);
  expect(alerts).toEqual(problem ? [`${problem.replace(/The rule "\w+"/, label)}.`] : []);
  expect(sight.faces).toEqual([]);
}

/** Of the buttons in `all`, exactly those in `offered` are on the page and enabled. */
export function expectButtons(sight, all, offered) {
  const enabled = sight.all("button").filter(({ flags }) => !flags.includes("disabled"));
  expect(all.filter((name) => enabled.some((button) => button.name === name))).toEqual(offered);
}

export function expectScoreSheet(sight, { scores, totals }) {
  const cells = sight.within("table", "Score sheet").names("cell");
  expect(cells.map((cell) => Number(cell.replace("−", "-")))).toEqual([
    ...scores.flat(),
    ...totals,
  ]);
}
