import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

const COMMAND = "cmd:";

/** A build entry of its own, beside this file's chunk in `dist/node`. */
const MODULE_HOST = fileURLToPath(new URL(/* @vite-ignore */ "./module-host.js", import.meta.url));

/**
 * Runs its arguments beside a watchdog, which kills the whole process group when descriptor 3
 * closes. The system closes it however the arena ends, so no bot outlives a run.
 */
const WATCHED = '{ read -r _ <&3; kill -KILL 0; } >/dev/null 2>&1 & exec "$@" 3<&-';

const killed = new WeakSet<object>();

export interface Spawned {
  readonly child: ChildProcessWithoutNullStreams;
  /** Kills the bot and whatever it has started. */
  readonly kill: () => void;
}

/** Undefined for a level or a module. */
export const commandOf = (spec: string): string | undefined =>
  spec.startsWith(COMMAND) ? spec.slice(COMMAND.length) : undefined;

/** Windows soon gives a finished program's id to another, so only a living one is killed, once. */
function killOnWindows(child: ChildProcessWithoutNullStreams): void {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  if (killed.has(child)) return;
  killed.add(child);
  spawn("taskkill", ["/pid", `${child.pid}`, "/t", "/f"]).on("error", () => child.kill());
}

/** A module gets a process too, so that it can be timed, killed and kept from other seats' cards. */
export function spawnBot(spec: string, env: NodeJS.ProcessEnv): Spawned {
  const command = commandOf(spec);
  const host = [MODULE_HOST, spec];
  if (process.platform === "win32") {
    const child =
      command === undefined
        ? spawn(process.execPath, host, { env })
        : spawn(command, { env, shell: true });
    return { child, kill: () => killOnWindows(child) };
  }
  const program = command === undefined ? [process.execPath, ...host] : ["/bin/sh", "-c", command];
  const child = spawn("/bin/sh", ["-c", WATCHED, "gander-bot", ...program], {
    env,
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
  return { child, kill: () => child.stdio?.[3]?.destroy() };
}

/** The environment without any variable that gives the seed away, as npm's and sudo's can. */
export function withoutSeed(env: NodeJS.ProcessEnv, seed: string): NodeJS.ProcessEnv {
  // A seed such as "1" is also the innocent value of many settings.
  const isTelling = (name: string): boolean => seed.length > 3 || /seed/i.test(name);
  return Object.fromEntries(
    Object.entries(env).filter(
      ([name, value = ""]) => !value.includes("--seed") && !(value === seed && isTelling(name)),
    ),
  );
}
