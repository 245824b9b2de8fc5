import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createServer, type ViteDevServer } from "vite";

const COPIED = "machines src index.html package.json tsconfig.json vite.config.ts LICENSE".split(
  " ",
);

const BUILD_COMMANDS = `
  const builder = await (await import("vite")).createBuilder({ logLevel: "error" });
  await builder.build(builder.environments.ssr);`;

/** A copy of the source that is safe to edit, as a designer would. */
export class SourceCopy {
  readonly root = mkdtempSync(join(tmpdir(), "gander-"));
  #server: ViteDevServer | undefined;

  constructor() {
    for (const path of COPIED) cpSync(path, join(this.root, path), { recursive: true });
    symlinkSync(resolve("node_modules"), join(this.root, "node_modules"), "junction");
  }

  write(path: string, text: string) {
    mkdirSync(dirname(join(this.root, path)), { recursive: true });
    writeFileSync(join(this.root, path), text);
  }

  /** Gives a function that undoes the edit. */
  edit(path: string, from: string, to: string) {
    const text = readFileSync(join(this.root, path), "utf8");
    if (!text.includes(from)) throw new Error(`${path} does not hold:\n${from}`);
    this.write(
      path,
      text.replaceAll(from, () => to),
    );
    return () => this.write(path, text);
  }

  /** Writes each block of code that has a path as its title, and applies each such diff. */
  follow(tutorial: string) {
    const blocks = readFileSync(tutorial, "utf8").matchAll(
      /^```(\w+) title="(.+?)"\n(.*?)\n```$/gms,
    );
    for (const [, language, path, code] of blocks) {
      const without = (sign: string) =>
        code
          .split("\n")
          .filter((line) => line[0] !== sign)
          .map((line) => line.slice(1))
          .join("\n");
      if (language === "diff") this.edit(path, without("+"), without("-"));
      else this.write(path, `${code}\n`);
    }
  }

  /** What `npm start` runs. Gives its address. */
  async start() {
    this.#server = await createServer({
      root: this.root,
      cacheDir: join(this.root, ".vite"),
      logLevel: "error",
      server: { host: "127.0.0.1", port: 0, fs: { allow: [this.root, resolve("node_modules")] } },
    });
    await this.#server.listen();
    return this.#server.resolvedUrls!.local[0];
  }

  buildCommands() {
    const env = { ...process.env, NODE_ENV: "production" };
    execFileSync(process.execPath, ["--input-type=module", "-e", BUILD_COMMANDS], {
      cwd: this.root,
      env,
    });
  }

  gander(...args: string[]) {
    const options = { cwd: this.root, encoding: "utf8", maxBuffer: 2 ** 28 } as const;
    return spawnSync(process.execPath, ["dist/node/gander.js", ...args], options);
  }

  async remove() {
    await this.#server?.close();
    rmSync(this.root, { recursive: true, force: true });
  }
}
