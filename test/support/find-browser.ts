import { findOrInstallChromium } from "./chromium.ts";

export default function setup(project) {
  project.provide("chromium", findOrInstallChromium());
}
