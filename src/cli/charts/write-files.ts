import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { CHARTS_FOLDER, generatedFiles } from "./generated-files.ts";

const files = await generatedFiles();
rmSync(CHARTS_FOLDER, { recursive: true, force: true });
for (const [path, text] of files) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
