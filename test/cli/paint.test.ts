import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gander, scratchFolder } from "../support/cli.ts";

test("a playtest's records are painted as the playtest was, and a bad one is named", () => {
  const [records, html] = [scratchFolder(), join(scratchFolder(), "chart.html")];
  const flags = ["--bot=random", "--deals=4", "--jobs=1", "--seed=s", "--json"];
  const playtest = gander("playtest", "ganderpoke", ...flags, "--records", records);
  const [{ taken }] = JSON.parse(playtest.stdout).variants;
  writeFileSync(join(records, "bad.json"), "{}");

  const { stdout, stderr, status } = gander("paint", records, "--json", "--html", html);
  const [painted] = JSON.parse(stdout).games;
  expect(painted.taken).toEqual(Object.fromEntries(Object.entries(taken).filter(([, n]) => n)));
  expect({ stderr, status }).toEqual({ stderr: expect.stringContaining("bad.json"), status: 1 });
  const page = readFileSync(html, "utf8");
  const links = [...page.matchAll(/<a href="#(ganderpoke-[^"]+)" aria-label/g)];
  expect(links.length).toBeGreaterThan(10);
  for (const [, anchor] of links) expect(page).toContain(`id="${anchor}"`);
});

test("a folder with no record is an error", () => {
  expect(gander("paint", scratchFolder())).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("There is no finished deal to paint"),
  });
});
