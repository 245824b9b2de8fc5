import { Console } from "node:console";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { AnyStateMachine } from "xstate";
import { loadGame } from "../games/load.ts";
import { type BuiltInName, isBuiltIn } from "./machine-argument.ts";
import { InputError, warn } from "./terminal.ts";

export interface LoadedMachine {
  readonly machine: AnyStateMachine;
  /** The built-in name, or the name under which the module exports the machine. */
  readonly name: string;
  /** All that the module exports, such as its hints. Null for a built-in machine. */
  readonly exports: Readonly<Record<string, unknown>> | null;
}

export async function loadBuiltIn(name: BuiltInName): Promise<AnyStateMachine> {
  if (name === "table") return (await import("../../machines/table/machine.ts")).tableMachine;
  return (await loadGame(name)).machine;
}

const isFile = (path: string): boolean =>
  statSync(path, { throwIfNoEntry: false })?.isFile() === true;

const hasMethod = (value: unknown, name: string): boolean =>
  typeof (value as Record<string, unknown> | null | undefined)?.[name] === "function";

/** The module brings its own project's XState, so `instanceof` would not know its machines. */
const isMachine = (value: unknown): value is AnyStateMachine =>
  hasMethod(value, "provide") && hasMethod(value, "getStateNodeById");

async function exportsOf(file: string): Promise<Record<string, unknown>> {
  if (!isFile(file)) throw new InputError(`There is no file ${file}`);
  // Standard output belongs to the command, so the module's own printing goes to standard error.
  globalThis.console = new Console(process.stderr);
  // Whatever it starts, such as a trial run, may fail later. That does not concern its machine.
  process.on("uncaughtException", (error) =>
    warn(`Something that ${file} started failed: ${error}`),
  );
  const { createJiti } = await import("jiti");
  const path = resolve(file);
  try {
    const jiti = createJiti(path, { interopDefault: false, jsx: true, tsconfigPaths: true });
    const module = await jiti.import<object>(path);
    return isMachine(module) ? { default: module } : { ...module };
  } catch (error) {
    const [cause] = String(error instanceof Error ? error.message : error).split("\nRequire stack");
    throw new InputError(`Cannot load ${file}: ${cause!.replace(/\s+/g, " ").trim()}`);
  }
}

function nameOfMachine(file: string, exports: Record<string, unknown>, wanted?: string): string {
  const names = Object.keys(exports).filter((name) => isMachine(exports[name]));
  if (names.length === 0) {
    const isOld = Object.values(exports).some((value) => hasMethod(value, "withConfig"));
    const advice = isOld ? "Its machine is XState 4's" : "Export what createMachine returns";
    throw new InputError(`${file} exports no XState 5 machine. ${advice}`);
  }
  const isOnlyOne = new Set(names.map((name) => exports[name])).size === 1;
  const name = wanted ?? (isOnlyOne ? names.find((each) => each !== "default") : null) ?? "default";
  if (names.includes(name)) return name;
  const problem = wanted === undefined ? "several machines" : `no machine "${wanted}"`;
  const choices = names.map((each) => `${file}#${each}`).join(" or ");
  throw new InputError(`${file} exports ${problem}. Choose ${choices}`);
}

/** Takes a built-in name, `FILE` or `FILE#NAME`. Throws an `InputError` that names the cause. */
export async function loadMachine(argument: string): Promise<LoadedMachine> {
  if (isBuiltIn(argument)) {
    return { machine: await loadBuiltIn(argument), name: argument, exports: null };
  }
  // A folder's or a file's own name may hold a # too.
  const parts = isFile(argument) ? null : /^(.+)#([^#/\\]+)$/.exec(argument);
  const file = parts?.[1] ?? argument;
  const exports = await exportsOf(file);
  const name = nameOfMachine(file, exports, parts?.[2]);
  return { machine: exports[name] as AnyStateMachine, name, exports };
}
