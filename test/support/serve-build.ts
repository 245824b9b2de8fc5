import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { findOrInstallChromium } from "./chromium.ts";

/** Builds the package and serves it with `gander play`, as a user would. */
export default async function setup(project) {
  project.provide("chromium", findOrInstallChromium());
  // Vitest sets NODE_ENV to "test", which would build React for development.
  execSync("npm run build", { env: { ...process.env, NODE_ENV: "production" } });
  const server = spawn(process.execPath, ["dist/node/gander.js", "play", "--port", "0"]);
  const [greeting] = await once(server.stdout, "data");
  project.provide("site", /http\S+/.exec(String(greeting))![0]);
  return () => void server.kill();
}
