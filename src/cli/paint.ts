import { statSync } from "node:fs";
import { join } from "node:path";
import type { Painting } from "../arena/painting/painting.ts";
import { RecordTraffic } from "../arena/painting/record-traffic.ts";
import { takenRows } from "../arena/playtest/tables.ts";
import { tableDrawer } from "../arena/report/text.ts";
import { loadElk } from "./charts/elk.ts";
import { checkOutput, type OutputKind, writeOutput } from "./outputs.ts";
import { forEachRecord } from "./record-files.ts";
import { InputError, print, printable, printJson } from "./terminal.ts";

interface PaintFlags {
  readonly html?: string;
  readonly json?: boolean;
}

const HTML: OutputKind = {
  noun: "a painted statechart",
  opening: /^<!doctype html>.*<title>On the statechart · Gander<\/title>/s,
};

const recordsIn = (path: string): string =>
  statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, "*.json") : path;

const asText = ({ game, variants, neverTaken }: Painting): string[] => [
  ...tableDrawer(printable)([game.title, variants[0]!.name], takenRows({ variants })),
  ...neverTaken.map((id) => `Never taken: ${id}`),
];

function asJson({ game, variants, neverTaken }: Painting): object {
  const { taken, examples } = variants[0]!;
  return { game: game.id, taken, neverTaken, examples };
}

/** Counts the transitions that some records take. A bad record is named, and the rest still count. */
export async function paint(paths: readonly string[], { html, json }: PaintFlags): Promise<void> {
  if (html) checkOutput(html, HTML);
  const traffic = new RecordTraffic();
  await forEachRecord(paths.map(recordsIn), {}, (_file, game, record) => traffic.add(game, record));
  const paintings = traffic.paintings();
  if (paintings.length === 0) throw new InputError("There is no finished deal to paint");
  if (json) printJson({ games: paintings.map(asJson) });
  else print(...paintings.flatMap(asText));
  if (!html) return;
  const { htmlPaintings } = await import("../arena/report/html.tsx");
  writeOutput(html, HTML, await htmlPaintings(paintings, loadElk));
}
