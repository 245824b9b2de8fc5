// Runs each suite, or those named, in a process of its own: npm run bench -- engine page
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";

const SUITES = ["engine", "commands", "page", "clicks", "bots", "inspector", "charts", "arena"];
const named = process.argv.slice(2);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const suite of named.length > 0 ? named : SUITES) {
  console.log(`\n${suite}`);
  execFileSync(process.execPath, ["--import", "tsx", `test/bench/${suite}.ts`], {
    stdio: "inherit",
    env: { ...process.env, NODE_ENV: "production" },
  });
}
