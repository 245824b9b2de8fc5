import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import serveStatic from "serve-static";
import { InputError, print } from "./terminal.ts";

const LOOPBACK = "127.0.0.1";
const NOT_FOUND = 404;

/** This file is built into `dist/node`, beside `dist/site`. */
const SITE = fileURLToPath(new URL(/* @vite-ignore */ "../site", import.meta.url));

export async function play({ port }: { port: number }): Promise<void> {
  const serve = serveStatic(SITE, { redirect: false });
  const server = createServer((request, response) =>
    serve(request, response, () => {
      response.statusCode = NOT_FOUND;
      response.end();
    }),
  ).listen(port, LOOPBACK);
  await once(server, "listening").catch((error: Error) => {
    throw new InputError(`Cannot use port ${port} (${error.message}). Choose another with --port.`);
  });
  const { address, port: taken } = server.address() as AddressInfo;
  print(`Gander is at http://${address}:${taken}/ (Ctrl-C stops it)`);
}
