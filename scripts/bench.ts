// Runs the benchmarks in scripts/bench, each in a process of its own, and prints Markdown tables.
// Without names it runs them all, and rewrites the tables of docs/performance.md.
// Usage: npm run bench -- [--peers] [--write] [--huge] [NAME...]
//   --peers   first installs the optional peers into .cache/peers
//   --write   rewrites the tables of the named ones too
//   --huge    also packs a file of 3,000,000 words

import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Measurement } from "./bench/measure.ts";
import { chromiumVersion } from "./bench/support/browser.ts";
import { installPeers } from "./bench/support/peers.ts";
import { missed, tableOf, withBlock } from "./bench/support/report.ts";
import { root, run } from "./build/run.ts";

const flag = { type: "boolean" } as const;
const { values, positionals } = parseArgs({
  options: { peers: flag, write: flag, huge: flag, child: flag },
  allowPositionals: true,
});
const page = join(root, "docs", "performance.md");

async function inOwnProcess(name: string): Promise<Measurement[] | undefined> {
  const args = ["--child", name, ...(values.huge ? ["--huge"] : [])];
  const child = fork(import.meta.filename, args, { serialization: "advanced" });
  let measurements: Measurement[] | undefined;
  child.on("message", (message) => {
    measurements = message as Measurement[];
  });
  await once(child, "close");
  return measurements;
}

function write(name: string, block: string): void {
  writeFileSync(page, withBlock(readFileSync(page, "utf8"), name, block));
}

if (values.child) {
  const measurements = await (await import(`./bench/${positionals[0]}.ts`)).default(values);
  process.send?.(measurements, () => process.exit());
} else {
  if (values.peers) installPeers();
  const all = readdirSync(join(import.meta.dirname, "bench"))
    .filter((name) => name.endsWith(".ts") && name !== "measure.ts")
    .map((name) => name.slice(0, -".ts".length));
  const unknown = positionals.find((name) => !all.includes(name));
  if (unknown) throw new Error(`There is no benchmark "${unknown}". There are: ${all.join(", ")}.`);
  const writing = values.write || positionals.length === 0;
  for (const name of positionals.length > 0 ? positionals : all) {
    const start = performance.now();
    const measurements = await inOwnProcess(name);
    if (!measurements || measurements.some(missed)) process.exitCode = 1;
    const table = measurements ? tableOf(measurements) : "This benchmark failed.";
    console.log(`### ${name} (${Math.round((performance.now() - start) / 1000)} s)\n\n${table}\n`);
    if (writing) write(name, table);
  }
  if (writing) {
    const machine = `${cpus().length} cores of ${cpus()[0]?.model.trim()}`;
    const versions = `Node ${Number.parseInt(process.versions.node, 10)} and Chromium ${await chromiumVersion()}`;
    write("machine", `Measured on ${machine}, with ${versions}.`);
    const biome = join(root, "node_modules/@biomejs/biome/bin/biome");
    run(process.execPath, [biome, "format", "--write", page]);
  }
}
