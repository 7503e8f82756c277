// `relata pack` against gensim's loading of the same file. Ours is the whole command: start-up,
// reading, quantising, sorting, learning 56 relations and writing. gensim's is the load call alone.
// Times are processor time, over all threads.
// The huge file takes 3.6 GB of the temporary folder.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../build/run.ts";
import type { Measurement } from "./measure.ts";
import { peerPython } from "./support/peers.ts";
import { writeVectorFile } from "./support/vector-file.ts";

interface Cost {
  ms: number;
  kilobytes: number;
}

const reportUsage =
  "data:text/javascript,process.on('exit',()=>console.log(JSON.stringify(process.resourceUsage())))";

function relata(...args: string[]) {
  const command = ["--import", reportUsage, join(root, "build", "lib", "relata.js"), ...args];
  const output = execFileSync(process.execPath, [...command, "--json"], { stdio: "pipe" });
  const [result, usage] = `${output}`.split("\n", 2).map((line) => JSON.parse(line));
  const ms = (usage.userCPUTime + usage.systemCPUTime) / 1000;
  return { result, ms, kilobytes: usage.maxRSS };
}

function gensim(python: string, file: string): Cost {
  const script = join(import.meta.dirname, "peers", "vectors.py");
  return JSON.parse(execFileSync(python, [script, file], { encoding: "utf8" }));
}

const quickest = (costs: Cost[]): Cost =>
  costs.reduce((best, each) => (each.ms < best.ms ? each : best));

const rowsOf = (
  what: string,
  column: string,
  { ms, kilobytes }: Cost,
  atMost?: number,
): Measurement[] => [
  { what, column, value: ms, unit: "ms" },
  { what: `${what}, memory`, column, value: kilobytes / 1024, unit: "MB", atMost },
];

interface Case {
  name: string;
  rows: number;
  rounds: number;
  flags?: string[];
  atLeast?: number;
  megabytes?: number;
}

async function compare({
  name,
  rows,
  rounds,
  flags = [],
  atLeast,
  megabytes,
}: Case): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), "relata-bench-"));
  const [file, out] = [join(folder, name), join(folder, "pack")];
  const column = [
    rows.toLocaleString("en"),
    name.endsWith(".bin") ? "binary" : "text",
    ...flags,
  ].join(" ");
  const python = peerPython();
  const [ours, theirs]: [Cost[], Cost[]] = [[], []];
  try {
    await writeVectorFile(file, rows);
    // Taking turns lets a busy spell slow both alike.
    for (let round = 0; round < rounds; round++) {
      rmSync(out, { recursive: true, force: true });
      ours.push(relata("pack", file, "--out", out, ...flags));
      if (python) theirs.push(gensim(python, file));
    }
    const asked = relata("analogy", "bee", "hive", "bird", "--pack", out);
    if (asked.result.answers.length !== 10) throw new Error("The pack gave no answers.");
  } finally {
    rmSync(folder, { recursive: true });
  }
  const measured = rowsOf("Relata", column, quickest(ours), megabytes);
  if (!python) return measured;
  const value = quickest(theirs).ms / quickest(ours).ms;
  return [
    ...measured,
    ...rowsOf("gensim", column, quickest(theirs)),
    { what: "Speed-up", column, value, unit: "×", atLeast },
  ];
}

export default async function measure({ huge = false }): Promise<Measurement[]> {
  const binary = { name: "vectors.bin", atLeast: 1.2 };
  const googleNews = { rows: 3_000_000, flags: ["--skip-phrases"], megabytes: 1000 };
  return [
    ...(await compare({ name: "vectors.txt", rows: 30_000, rounds: 1 })),
    ...(await compare({ ...binary, rows: 300_000, rounds: 3 })),
    ...(huge ? await compare({ ...binary, ...googleNews, rounds: 1 }) : []),
  ];
}
