// `relata pack` against gensim's loading of the same file. Ours is the whole command: start-up,
// reading, quantising, sorting, learning 56 relations and writing. gensim's is the load call alone.
// Times are processor time, over all threads. The largest file takes 3.6 GB of the temporary folder.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../build/run.ts";
import type { Measurement } from "./measure.ts";
import { peerPython } from "./support/peers.ts";
import { singleWords, writeVectorFile } from "./support/vector-file.ts";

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

const quickest = (runs: number, work: () => Cost): Cost =>
  Array.from({ length: runs }, work).reduce((best, each) => (each.ms < best.ms ? each : best));

const rowsOf = (what: string, { ms, kilobytes }: Cost, atMost?: number): Measurement[] => [
  { what, value: ms, unit: "ms" },
  { what: "Its peak memory", value: kilobytes / 1024, unit: "MB", atMost },
];

async function compare(folder: string, name: string, rows: number): Promise<Measurement[]> {
  const [file, out] = [join(folder, name), join(folder, "pack")];
  await writeVectorFile(file, rows);
  const size = `${rows.toLocaleString("en")} × 300, ${name.endsWith(".bin") ? "binary" : "text"}`;
  const whole = rows === 3_000_000;
  const runs = whole ? 1 : 3;
  const python = peerPython();
  const peer = python ? quickest(runs, () => gensim(python, file)) : undefined;
  const measured = peer ? rowsOf(`gensim loading ${size}`, peer) : [];
  const pack = (what: string, flags: string[], atMost?: number) => {
    const cost = quickest(runs, () => relata("pack", file, "--out", out, ...flags));
    measured.push(...rowsOf(what, cost, atMost));
    if (!peer) return;
    const atLeast = atMost === undefined ? undefined : 1;
    measured.push({ what: "Faster than gensim", value: peer.ms / cost.ms, unit: "×", atLeast });
  };
  pack(`Packing all of ${size}`, []);
  if (whole) {
    pack(`Packing its ${singleWords(rows).toLocaleString("en")} words`, ["--skip-phrases"], 1000);
    const asked = relata("analogy", "bee", "hive", "bird", "--pack", out);
    if (asked.result.answers.length !== 10) throw new Error("The large pack gave no answers.");
    measured.push(...rowsOf("One analogy on that pack, from the command line", asked));
  }
  rmSync(file);
  return measured;
}

/** RELATA_BENCH_ROWS=300000 leaves out the largest file. */
export default async function measure(): Promise<Measurement[]> {
  const most = Number(process.env.RELATA_BENCH_ROWS ?? 3_000_000);
  const folder = mkdtempSync(join(tmpdir(), "relata-bench-"));
  try {
    return [
      ...(await compare(folder, "vectors.txt", 50_000)),
      ...(await compare(folder, "vectors.bin", 300_000)),
      ...(most >= 3_000_000 ? await compare(folder, "vectors.bin", 3_000_000) : []),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
