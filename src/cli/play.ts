import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { InputError, print } from "./terminal.ts";

const LOOPBACK = "127.0.0.1";

/** This file is built into `dist/node`, beside `dist/site`. */
const SITE = fileURLToPath(new URL(/* @vite-ignore */ "../site", import.meta.url));

export async function play({ port }: { port: number }): Promise<void> {
  // sirv lists the site's files once, and answers for no others.
  const server = createServer(sirv(SITE, { etag: true })).listen(port, LOOPBACK);
  await once(server, "listening").catch((error: Error) => {
    throw new InputError(`Cannot use port ${port} (${error.message}). Choose another with --port.`);
  });
  const { address, port: taken } = server.address() as AddressInfo;
  print(`Gander is at http://${address}:${taken}/ (Ctrl-C stops it)`);
}
