import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GAME_IDS, loadGame } from "../../src/games/load.ts";
import { loadOwnHints } from "../../src/scenarios/index.ts";
import { referencesIn } from "../../src/scenarios/requirements.ts";

/** Laid out as the formatter would leave it. */
function markdownTable(headings, rows) {
  const widths = headings.map((_heading, at) =>
    Math.max(...[headings, ...rows].map((row) => row[at].length)),
  );
  return [headings, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at])).join(" | ")} |`)
    .join("\n");
}

async function sectionOf(id) {
  const game = await loadGame(id);
  const { requirements = {} } = await loadOwnHints(game);
  const references = [...referencesIn(game.machine)];
  const rows = Object.entries(requirements).map(([reference, title]) => {
    const places = references.filter(([, cited]) => cited.includes(reference));
    return [
      reference,
      title,
      places.map(([place]) => `\`${place.replace(/^\S*\./, "")}\``).join(", "),
    ];
  });
  const table = markdownTable(["Reference", "Requirement", "State or transition"], rows);
  return rows.length > 0 ? `\n\n### ${game.title}\n\n${table}` : "";
}

test("the manual's tables of requirements are fresh (if not, run this test with --update)", async () => {
  const sections = await Promise.all(GAME_IDS.map(sectionOf));
  const manual = readFileSync("docs/testing.md", "utf8");
  const fresh = manual.replace(/(?<=<!-- Generated .*-->)[^]*/, () => `${sections.join("")}\n`);
  await expect(fresh).toMatchFileSnapshot("../../docs/testing.md");
});
