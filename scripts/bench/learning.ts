// Learning relations, against scikit-learn. Ours is all three of BART's stages, with the features;
// scikit-learn has only the second, the elastic net, and is given its features ready made.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Pack } from "../../build/wasm/relata.mjs";
import { diskFolder, sourcesFolder } from "../../web/cli/data-folder.ts";
import { openEngine } from "../../web/cli/engine.ts";
import { userPackSources } from "../../web/datasets/user-pack-sources.ts";
import { curriculumOf } from "../../web/engine/teaching/fitting.ts";
import { root } from "../build/run.ts";
import { bestOf, type Measurement } from "./measure.ts";
import { peerPython } from "./support/peers.ts";

type Lesson = [positives: Int32Array, negatives: Int32Array];

function scikitLearn(python: string, pack: Pack, lessons: Lesson[]): { ms: number; gap: number } {
  const folder = mkdtempSync(join(tmpdir(), "relata-bench-"));
  const described = lessons.map(([positives, negatives]) => {
    const words = [...positives, ...negatives].map((id) => [...pack.vector(Int32Array.of(id))]);
    const pairs = words.flatMap((first, at) => (at % 2 === 0 ? [[first, words[at + 1]]] : []));
    return { pairs, positives: positives.length / 2 };
  });
  try {
    writeFileSync(join(folder, "lessons.json"), JSON.stringify(described));
    const args = [join(import.meta.dirname, "peers", "learning.py"), join(folder, "lessons.json")];
    return JSON.parse(execFileSync(python, args, { encoding: "utf8" }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function compare(column: string, source: Pack, lessons: Lesson[], atLeast?: number) {
  const ours = await bestOf(5, () => {
    const pack = source.unlearned();
    for (const lesson of lessons) pack.learn(...lesson);
    pack.delete();
  });
  const rows: Measurement[] = [{ what: "Relata", column, value: ours, unit: "ms" }];
  const python = peerPython();
  if (!python) return rows;
  const { ms, gap } = scikitLearn(python, source, lessons);
  return [
    ...rows,
    { what: "scikit-learn", column, value: ms, unit: "ms" },
    { what: "· share above the optimum", column, value: gap, unit: "share" },
    { what: "Speed-up", column, value: ms / ours, unit: "×", atLeast },
  ] satisfies Measurement[];
}

export default async function measure(): Promise<Measurement[]> {
  const dataPath = resolve(root, process.env.RELATA_DATA ?? "../shared/data");
  const data = existsSync(dataPath) ? diskFolder(dataPath) : undefined;
  const { store } = await openEngine();
  await store.needAllWords();
  const { training } = await userPackSources(sourcesFolder, data);
  const { positives, negatives } = await curriculumOf(store, training);
  const lessons = positives.map((ids, at): Lesson => [ids, negatives[at] as Int32Array]);
  const pooled = Int32Array.from(positives.slice(-10).flatMap((ids) => [...ids]));
  const large: Lesson = [pooled, negatives.at(-1) as Int32Array];
  return [
    ...(await compare(`${lessons.length} relations`, store.pack, lessons, 2)),
    ...(await compare(`One, from ${pooled.length / 2} examples`, store.pack, [large])),
  ];
}
