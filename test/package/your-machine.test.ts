import { execSync, spawn } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { expectPage } from "../support/browser.ts";
import { launchChromium } from "../support/chromium.ts";
import { scratchFolder } from "../support/cli.ts";
import { litState, tab } from "../support/inspector-page.ts";
import { button } from "../support/table-page.ts";
import { tarball, userEnvironment } from "./packed.ts";

const manual = readFileSync("docs/your-machine.md", "utf8");
const blocks = (language: string) =>
  [...manual.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, text]) => text!);
const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/** A bare Vite project, with the manual's files where their first lines say. */
function freshProject() {
  const home = scratchFolder();
  // Later releases of these need a later Node than Gander does.
  const { vite, vitest } = devDependencies;
  const manifest = { type: "module", devDependencies: { vite, vitest } };
  writeFileSync(join(home, "package.json"), JSON.stringify(manifest));
  writeFileSync(join(home, "index.html"), '<script type="module" src="/src/main.ts"></script>');
  mkdirSync(join(home, "src"));
  for (const code of blocks("ts")) writeFileSync(join(home, /^\/\/ (\S+)/.exec(code)![1]!), code);
  const packed = tarball();
  cpSync(packed, join(home, basename(packed)));
  return home;
}

async function startVite(cwd: string, env) {
  const args = ["node_modules/vite/bin/vite.js", "--host", "127.0.0.1", "--port", "0"];
  const server = spawn(process.execPath, args, { cwd, env });
  onTestFinished(() => void server.kill());
  for await (const line of createInterface(server.stdout)) {
    const address = /http\S+/.exec(line);
    if (address) return address[0];
  }
  throw new Error("Vite did not start");
}

test("the manual takes a fresh Vite project to a chart, tests and a live inspector", async () => {
  const cwd = freshProject();
  const env = {
    ...userEnvironment,
    NO_COLOR: "1",
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
  };
  const shell = (line: string) => execSync(line, { cwd, env, encoding: "utf8" });
  const printed = blocks("sh").join("").trim().split("\n").map(shell).join("\n");
  expect(readFileSync(join(cwd, "shop.svg"), "utf8")).toMatch(/^<svg.*hasItems/s);
  expect(printed).toMatch(/transitions +5 of 5/);
  expect(printed).toMatch(/Tests +\d+ passed/);
  const strictly =
    "--strict --noEmit --skipLibCheck --module preserve --allowImportingTsExtensions";
  shell(`${resolve("node_modules/.bin/tsc")} ${strictly} --types vite/client src/*.ts`);

  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.goto(await startVite(cwd, env));
  await expectPage(litState(page)).toHaveAttribute("data-id", "paid", { timeout: 60_000 });
  await tab(page, "History").click();
  await expectPage(page.getByRole("option", { name: /ADD 12/ })).toContainText("total 0 → 12");
  await button(page, "Export").click();
  await expectPage(page.getByLabel("Hints")).toHaveValue(/ADD: \[\{price:12\}\]/);

  shell("npx vite build");
  const shipped = readdirSync(join(cwd, "dist/assets"));
  expect(shipped).toEqual([expect.stringMatching(/^index-.*\.js$/)]);
});
