import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import which from "which";

/** The headless shell comes first, because it opens a page much faster than a whole browser. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

const PACKAGES = ["chromium-headless-shell", "fonts-liberation", "fonts-dejavu-core"];

function installed() {
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  return process.env.CHROME_PATH || onPath || [chromium.executablePath()].find(existsSync);
}

/** The browser named in CHROME_PATH or on the PATH; failing that, one is installed. */
export function findOrInstallChromium(): string {
  if (!installed()) {
    spawnSync("npx playwright install --no-shell chromium", { shell: true, stdio: "inherit" });
  }
  // A container may reach its system's packages and not Playwright's downloads.
  if (!installed() && process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true })) {
    execFileSync("apt-get", ["update"], { stdio: "inherit" });
    execFileSync("apt-get", ["install", "-y", "--no-install-recommends", ...PACKAGES], {
      stdio: "inherit",
    });
  }
  const path = installed();
  if (!path)
    throw new Error("No browser could be installed. Set CHROME_PATH to a Chrome or Chromium.");
  return path;
}

/** Without a graphics card, Chromium spends most of a test imitating one and drawing its own toolbar. */
export const launchChromium = (executablePath = findOrInstallChromium()) =>
  chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,RenderDocument,PaintHolding",
    ],
  });
