import { existsSync } from "node:fs";
import { isAbsolute, sep } from "node:path";

async function matchesOf(name: string): Promise<string[]> {
  if (!/[*?]/.test(name) || existsSync(name)) return [name];
  const { glob, escapePath } = await import("tinyglobby");
  const pattern = name.replaceAll(sep, "/").replace(/[^*?/]+/g, escapePath);
  const files = await glob(pattern, { absolute: isAbsolute(name), expandDirectories: false });
  return files.length > 0 ? files.sort() : [name];
}

/** Expands `*` and `?` in files' names, which PowerShell and cmd leave to the program. */
export const expanded = async (names: readonly string[]): Promise<string[]> =>
  (await Promise.all(names.map(matchesOf))).flat();
