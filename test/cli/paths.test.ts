import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GAME_IDS } from "../../src/games/load.ts";
import { gander, scratchFile, scratchFolder } from "../support/cli.ts";

test.each(GAME_IDS)(
  "paths %s prints scenarios and coverage, and writes records that replay",
  (id) => {
    const folder = join(scratchFolder(), "records");
    const { status, stdout } = gander("paths", id, "--records", folder);
    expect(status).toBe(0);
    expect(stdout).toMatch(/Player \d tries to .*\. Refused: /);
    expect(stdout).toMatch(
      /states +(\d+) of \1\n +transitions +(\d+) of \2\n +guards +(\d+) of \3\n/,
    );

    const files = readdirSync(folder).map((name) => join(folder, name));
    expect(files).toHaveLength(stdout.match(/^Path \d+:/gm).length);
    const replayed = gander("replay", "--json", ...files);
    expect(replayed.status).toBe(0);
    for (const line of replayed.stdout.trim().split("\n")) {
      expect(JSON.parse(line).scores).not.toEqual([]);
    }
  },
);

test("paths --json prints only JSON", () => {
  const { paths, coverage } = JSON.parse(gander("paths", "table", "--json").stdout);
  expect(paths.flatMap(({ steps }) => steps).flatMap(({ covers }) => covers)).toContain("pause");
  expect(coverage.transitions.missed).toEqual([]);
});

test("a folder that cannot be made is bad input, and an unknown game bad usage", () => {
  const { status, stderr } = gander("paths", "hearts", "--records", scratchFile("in the way"));
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^Cannot write the records to .*\n$/),
  ]);
  expect(gander("paths", "snap").status).toBe(2);
});
