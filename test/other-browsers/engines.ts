import { spawn } from "node:child_process";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import which from "which";

/** The program that the environment variable names, or else the first of these on the PATH. */
function program(variable: string, ...names: string[]) {
  const wanted = process.env[variable] ? [process.env[variable]] : names;
  const path = wanted.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!path) throw new Error(`Cannot find ${wanted.join(" or ")}. Install it, or set ${variable}.`);
  return path;
}

const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  // Every name is looked up as this machine, so nothing else that it fetches can leave it.
  "network.dns.forceResolve": "127.0.0.1",
  "network.proxy.type": 0,
  "toolkit.telemetry.enabled": false,
};

const needsDisplay = !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

/** For each engine, the command that starts its WebDriver, and the browser to ask that for. */
export const ENGINES = {
  firefox: () => ({
    command: [program("GECKODRIVER_PATH", "geckodriver")],
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": {
        // Given no binary, geckodriver finds the system's Firefox.
        binary: process.env.FIREFOX_PATH,
        args: ["-headless"],
        prefs: QUIET_FIREFOX,
      },
    },
  }),
  webkit: () => ({
    command: [
      ...(needsDisplay ? [program("XVFB_RUN_PATH", "xvfb-run"), "--auto-servernum"] : []),
      program("WEBKIT_DRIVER_PATH", "WebKitWebDriver"),
    ],
    capabilities: { browserName: "MiniBrowser" },
  }),
};

/** Opens a browser, which closes with its driver when `whenDone` calls back. */
export async function launch(engine: keyof typeof ENGINES, whenDone) {
  const { command, capabilities } = ENGINES[engine]();
  const port = await findFreePort("127.0.0.1");
  // In a group of its own, so that the display and the browser stop with it.
  const server = spawn(command[0], [...command.slice(1), `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  let driver;
  whenDone(async () => {
    await driver?.quit().catch(() => {});
    process.kill(process.platform === "win32" ? server.pid! : -server.pid!);
  });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, 60_000);
  driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(address)
    .withCapabilities(capabilities)
    .build();
  return driver;
}
