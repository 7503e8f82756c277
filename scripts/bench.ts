// Runs the benchmarks in scripts/bench, each in a process of its own, and prints Markdown tables.
// Usage: npm run bench -- [--peers] [NAME...]
// --peers first installs the optional peers into .cache/peers.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Measurement } from "./bench/measure.ts";
import { installPeers, peerPython } from "./bench/support/peers.ts";

const { values, positionals } = parseArgs({
  options: { peers: { type: "boolean" }, child: { type: "boolean" } },
  allowPositionals: true,
});

const shown = (value: number): string =>
  value.toLocaleString(
    "en",
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

function row({ what, value, unit, atLeast, atMost }: Measurement): string {
  const floor = atLeast ?? atMost;
  const missed = value < (atLeast ?? -Infinity) || value > (atMost ?? Infinity);
  if (missed) process.exitCode = 1;
  const amount = (number: number) =>
    shown(number) + ({ "×": "×", share: "" }[unit as string] ?? ` ${unit}`);
  return `| ${what} | ${amount(value)} | ${floor === undefined ? "" : amount(floor)}${missed ? " **missed**" : ""} |`;
}

if (values.child) {
  const measurements: Measurement[] = await (
    await import(`./bench/${positionals[0]}.ts`)
  ).default();
  const lines = [
    `### ${positionals[0]}\n`,
    "| | Measured | Floor |",
    "|---|---|---|",
    ...measurements.map(row),
  ];
  console.log(`${lines.join("\n")}\n`);
} else {
  if (values.peers) installPeers();
  const all = readdirSync(join(import.meta.dirname, "bench"))
    .filter((name) => name.endsWith(".ts") && name !== "measure.ts")
    .map((name) => name.slice(0, -".ts".length));
  for (const name of positionals.length > 0 ? positionals : all) {
    const { status } = spawnSync(
      process.execPath,
      [...process.execArgv, import.meta.filename, "--child", name],
      {
        stdio: "inherit",
        env: { ...process.env, RELATA_PYTHON: peerPython() },
      },
    );
    if (status !== 0) process.exitCode = 1;
  }
}
