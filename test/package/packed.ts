import { execFileSync } from "node:child_process";
import { cpSync, existsSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { scratchFolder } from "../support/cli.ts";

// Vitest sets NODE_ENV to "test", which a user's shell would not.
const { NODE_ENV: _unset, ...env } = process.env;
export const userEnvironment = env;

export const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

/** A repository of the files as they stand, so that no build here disturbs the checkout. */
export function copyOfProject() {
  const folder = scratchFolder();
  const files = run(".", "git", "ls-files", "--cached", "--others", "--exclude-standard")
    .trim()
    .split("\n");
  for (const file of files.filter((name) => existsSync(name))) cpSync(file, join(folder, file));
  run(folder, "git", "init");
  run(folder, "git", "add", ".");
  run(
    folder,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "-m",
    "Copy",
  );
  return folder;
}

export function tarball() {
  const folder = copyOfProject();
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  return join(folder, run(folder, "npm", "pack", "--silent").trim().split("\n").at(-1)!);
}
