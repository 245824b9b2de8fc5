import { get } from "node:http";
import { expect, inject, test } from "vitest";
import { gander } from "../support/cli.ts";

const { hostname, port } = new URL(inject("site"));

/** Sends the path as it is; `fetch` would tidy the dots away. */
const statusOf = (path: string) =>
  new Promise((resolve) =>
    get({ hostname, port, path }, (response) => resolve(response.resume().statusCode)),
  );

test("it serves the site on the loopback address", async () => {
  expect(hostname).toBe("127.0.0.1");
  expect(await statusOf("/")).toBe(200);
});

test.each([
  "/../node/gander.js",
  "/%2e%2e/%2e%2e/package.json",
  "/..%2fnode/gander.js",
  "/assets/",
  "/%",
])("it serves nothing at %s", async (path) => {
  expect(await statusOf(path)).toBe(404);
});

test("a port in use gets a message", () => {
  const { status, stderr } = gander("play", "--port", port);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^Cannot use port \d+ .* Choose another with --port\.\n$/);
});
