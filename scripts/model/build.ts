// Rebuilds models/pack. Steps whose inputs have not changed are taken from .cache/model.
// Usage: npm run model -- --spacy DIR [--data DIR] [--wordnet DIR] [--spelling FILE] [--out DIR]

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { diskFolder } from "../../web/cli/data-folder.ts";
import { savePack, shippedPack } from "../../web/cli/engine.ts";
import { nodeCore } from "../../web/cli/files.ts";
import { loadTraining, protectedPairs, tuningPairs } from "../../web/datasets/training.ts";
import { parts } from "../../web/engine/pack/manifest.ts";
import { Store } from "../../web/engine/pack/store.ts";
import {
  fitEncoder,
  fitGuesser,
  fitModels,
  indexPairs,
} from "../../web/engine/teaching/fitting.ts";
import type { Pair } from "../../web/engine/types.ts";
import { bankPairs } from "../../web/puzzle/bank.ts";
import { root, run } from "../build/run.ts";
import { cacheFolder, draftInputs, sourcesFolder } from "./inputs.ts";

const { values } = parseArgs({
  options: {
    data: {
      type: "string",
      default: process.env.RELATA_DATA ?? join(root, "..", "shared", "data"),
    },
    wordnet: { type: "string", default: "/usr/share/wordnet" },
    spacy: { type: "string", default: "" },
    spelling: { type: "string", default: "/usr/share/dict/american-english-huge" },
    out: { type: "string", default: shippedPack },
  },
});

/** RELATA_PYTHON if it is set, or else an environment of our own. */
function python(): string {
  if (process.env.RELATA_PYTHON) return process.env.RELATA_PYTHON;
  const folder = join(root, ".cache", "model-python");
  run("python3", ["-m", "venv", folder]);
  run(join(folder, "bin", "pip"), ["install", "-q", "-r", "scripts/model/requirements.txt"]);
  return join(folder, "bin", "python");
}

/** A hash of `text` and of the matching files in some folders. */
function digestOf(text: string, folders: string[], pattern: RegExp): string {
  const hash = createHash("sha256").update(text);
  for (const folder of folders) {
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
      if (pattern.test(name)) hash.update(readFileSync(join(folder, name)));
    }
  }
  return hash.digest("hex");
}

/** The vocabulary, vectors and links. */
function prepare(withheld: Pair[]): void {
  const table = withheld.map((pair) => `${pair.join("\t")}\n`).join("");
  const digest = digestOf(
    table,
    [sourcesFolder, import.meta.dirname],
    /(associations.*|relations-.*)\.txt$|\.(csv|py)$/,
  );
  const stamp = join(cacheFolder, "inputs.sha256");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  if (!existsSync(join(values.wordnet, "index.sense"))) {
    throw new Error(`${values.wordnet} does not hold WordNet 3.0. Name its folder with --wordnet.`);
  }
  if (!existsSync(join(values.spacy, "vocab", "vectors"))) {
    throw new Error("Name the folder of spaCy's en_core_web_lg, which holds vocab/, with --spacy.");
  }
  mkdirSync(cacheFolder, { recursive: true });
  writeFileSync(join(cacheFolder, "withheld.tsv"), table);
  const { wordnet, spacy, spelling } = values;
  run(python(), ["scripts/model/prepare.py", wordnet, spacy, spelling, cacheFolder]);
  writeFileSync(stamp, digest);
}

const report = (step: string) => (share: number) => {
  process.stderr.write(`\r${step}: ${Math.round(100 * share)}%  `);
};

const data = diskFolder(values.data);
const puzzles = await bankPairs(readFileSync(join(root, "models", "bank", "puzzles.csv")));
const training = { ...(await loadTraining(data, diskFolder(sourcesFolder))), withheld: puzzles };
const tuning = await tuningPairs(diskFolder(sourcesFolder));
const withheld = [...(await protectedPairs(data)), ...puzzles, ...tuning];
prepare(withheld);

/** The guesser and the encoder, which take longest. */
async function fitNetworks(store: Store): Promise<void> {
  await store.needWordsAndLinks();
  const inputs = JSON.stringify([store.manifest.hash, training.groups, withheld]);
  const code = join(root, "wasm", "models", "relata");
  const digest = digestOf(inputs, [code], /^(encoder|pair_network|link_examples|comparison.h)/);
  const saved = (["ranker", "encoder"] as const).map((part) => ({
    part: parts.indexOf(part),
    path: join(cacheFolder, `${part}-${digest.slice(0, 16)}.bin`),
  }));
  if (saved.every(({ path }) => existsSync(path))) {
    for (const { part, path } of saved) store.pack.read(part, readFileSync(path));
    return;
  }
  await fitGuesser(store, withheld, report("Link guesser"));
  await fitEncoder(store, training.groups, withheld, report("Relation encoder"));
  for (const { part, path } of saved) writeFileSync(path, store.pack.write(part));
}

// The full-precision twin shows what quantisation costs. It has only the paper's models.
for (const exact of [false, true]) {
  const draft = await draftInputs(await nodeCore(), exact, training.negatives);
  const words = await Store.open(await nodeCore(), draft.read);
  if (!exact) {
    await fitNetworks(words);
    words.pack.roundNetworks();
    await indexPairs(words, training.groups);
  }
  const { store, spreadError } = await fitModels(words, training, {
    ranker: !exact,
    onProgress: (done, total) => report("Relations and ranker")(done / total),
  });
  await draft.setLearned(store);
  const folder = exact ? join(cacheFolder, "float-pack") : values.out;
  await savePack(draft, folder);
  console.error(`\n${folder}: ${draft.manifest.hash}, equation 2 off by ${spreadError.toFixed(4)}`);
}
