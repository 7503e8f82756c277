// A static host at the end of a slow link. Like most, it speaks HTTP/1.1, gzips text and the module
// but no other binary file, and lets browsers cache for ten minutes. The link is slowed here and not
// in the browser, whose throttling passes over workers.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { getMimeType } from "hono/utils/mime";

/** 1.6 Mbit/s, and 150 ms a round trip. */
const bytesPerMs = 200;
const roundTripMs = 150;
const packetBytes = 1400;
const headerBytes = 300;

const gzipped = new Map<string, Buffer>();

async function fileOf(path: string) {
  const type = getMimeType(path) ?? "application/octet-stream";
  const plain = await readFile(path);
  if (!/text|json|script|svg|wasm/.test(type)) return { body: plain, "content-type": type };
  const body = gzipped.get(path) ?? gzipSync(plain);
  gzipped.set(path, body);
  return { body, "content-type": type, "content-encoding": "gzip" };
}

export async function slowHost(folder: string) {
  const traffic = { bytes: 0, open: 0, paths: [] as string[] };
  const sending: { response: ServerResponse; rest: Buffer }[] = [];
  let [credit, last] = [0, performance.now()];
  // Responses share the link a packet at a time.
  const timer = setInterval(() => {
    const now = performance.now();
    credit = sending.length > 0 ? credit + (now - last) * bytesPerMs : Math.min(credit, 0);
    last = now;
    while (credit > 0) {
      const turn = sending.shift();
      if (!turn) break;
      const packet = turn.rest.subarray(0, packetBytes);
      const rest = turn.rest.subarray(packetBytes);
      const bytes = packet.length + (rest.length > 0 ? 0 : headerBytes);
      credit -= bytes;
      traffic.bytes += bytes;
      turn.response.write(packet);
      if (rest.length > 0) sending.push({ ...turn, rest });
      else turn.response.end(() => traffic.open--);
    }
  }, 2);
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://host").pathname.replace(/\/$/, "/index.html");
    traffic.open++;
    traffic.paths.push(path);
    const found = fileOf(join(folder, path)).catch(() => undefined);
    const [file] = await Promise.all([found, sleep(roundTripMs)]);
    const { body = Buffer.alloc(0), ...headers } = file ?? {};
    const usual = { "cache-control": "max-age=600", "content-length": body.length };
    sending.push({
      response: response.writeHead(file ? 200 : 404, { ...headers, ...usual }),
      rest: request.method === "HEAD" ? Buffer.alloc(0) : body,
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    traffic,
    close() {
      clearInterval(timer);
      server.close().closeAllConnections();
    },
  };
}
