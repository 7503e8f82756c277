import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { shippedPack } from "../../../web/cli/engine.ts";
import { manifestFile } from "../../../web/engine/pack/manifest.ts";
import { bundle, relata } from "./relata.ts";

async function serve(...args: string[]): Promise<URL> {
  const server = spawn(process.execPath, [bundle, "serve", "--json", ...args]);
  onTestFinished(() => void server.kill());
  const [line] = await once(server.stdout, "data");
  return new URL(JSON.parse(String(line)).url);
}

/** With the path and the host name exactly as given, which `fetch` would tidy. */
async function status({ port }: URL, path: string, host = "localhost"): Promise<number> {
  const [response] = await once(
    get({ host: "127.0.0.1", port, path, headers: { host } }),
    "response",
  );
  return response.resume().statusCode;
}

test("serves the site on loopback, and a second copy finds another port", async () => {
  const first = await serve();
  const second = await serve();
  expect([first.hostname, second.hostname]).toEqual(["127.0.0.1", "127.0.0.1"]);
  expect(second.port).not.toBe(first.port);
  expect(await (await fetch(second)).text()).toContain("<title>Relata</title>");
  expect(await status(first, "/../package.json")).toBe(404);
  expect(relata(["serve", "--port", first.port])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${first.port} is in use`),
  });
});

test("--pack replaces the whole pack, for this computer only", async () => {
  const pack = mkdtempSync(join(tmpdir(), "relata-pack-"));
  onTestFinished(() => rmSync(pack, { recursive: true }));
  cpSync(join(shippedPack, manifestFile), join(pack, manifestFile));
  writeFileSync(join(pack, "own.bin"), "own");
  const url = await serve("--pack", pack, "--port", "0");
  expect(await status(url, "/pack/own.bin")).toBe(200);
  expect(await status(url, "/pack/other.bin")).toBe(404);
  expect(await status(url, "/pack/own.bin", "elsewhere.example")).toBe(403);
});
