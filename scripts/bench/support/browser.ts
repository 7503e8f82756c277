// Chromium, and a static host that compresses as real ones do.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Browser, chromium } from "@playwright/test";
import { getMimeType } from "hono/utils/mime";
import config from "../../../playwright.config.ts";

export interface Hosted {
  browser: Browser;
  url: string;
}

export const chromiumVersion = (): Promise<number> =>
  inBrowser([], async ({ browser }) => Number.parseInt(browser.version(), 10));

/** A path is served from the first of `folders` that has it. */
export async function inBrowser<Value>(
  folders: string[],
  work: (hosted: Hosted) => Promise<Value>,
  { gzip = true } = {},
): Promise<Value> {
  const compressed = new Map<string, Buffer>();
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://host").pathname.replace(/\/$/, "/index.html");
    for (const folder of folders) {
      try {
        const read = () => readFileSync(join(folder, path));
        const body = gzip ? (compressed.get(path) ?? gzipSync(read())) : read();
        if (gzip) compressed.set(path, body);
        const type = getMimeType(path) ?? "application/octet-stream";
        return response
          .writeHead(200, { "content-type": type, ...(gzip && { "content-encoding": "gzip" }) })
          .end(body);
      } catch {
        // The next folder may have it.
      }
    }
    return response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const args = ["--enable-precise-memory-info", "--js-flags=--expose-gc"];
  const browser = await chromium.launch({ ...config.use?.launchOptions, args });
  try {
    return await work({
      browser,
      url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    });
  } finally {
    await browser.close();
    server.close();
  }
}
