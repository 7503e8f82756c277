// Rebuilds models/pack. Steps whose inputs have not changed are taken from .cache/model.
// Usage: npm run model -- [--data DIR] [--wordnet DIR]

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { diskFolder } from "../../web/cli/data-folder.ts";
import { savePack, shippedPack } from "../../web/cli/engine.ts";
import { nodeCore } from "../../web/cli/files.ts";
import { loadTraining, protectedPairs } from "../../web/datasets/training.ts";
import { Store } from "../../web/engine/pack/store.ts";
import { fitGuesser, fitModels } from "../../web/engine/teaching/fitting.ts";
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

/** The vocabulary, vectors and links. */
function prepare(): void {
  const hash = createHash("sha256");
  for (const folder of [sourcesFolder, import.meta.dirname]) {
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
      if (/\.(txt|csv|py)$/.test(name)) hash.update(readFileSync(join(folder, name)));
    }
  }
  const digest = hash.digest("hex");
  const stamp = join(cacheFolder, "inputs.sha256");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  if (!existsSync(join(values.wordnet, "index.sense"))) {
    throw new Error(`${values.wordnet} does not hold WordNet 3.0. Name its folder with --wordnet.`);
  }
  run(python(), ["scripts/model/prepare.py", values.wordnet, cacheFolder]);
  writeFileSync(stamp, digest);
}

const report = (step: string) => (share: number) => {
  process.stderr.write(`\r${step}: ${Math.round(100 * share)}%  `);
};

const data = diskFolder(values.data);
const puzzles = await bankPairs(readFileSync(join(root, "models", "bank", "puzzles.csv")));
const training = { ...(await loadTraining(data, diskFolder(sourcesFolder))), withheld: puzzles };
prepare();

// The full-precision twin shows what quantisation costs. It has only the paper's models.
for (const exact of [false, true]) {
  const draft = await draftInputs(await nodeCore(), exact, training.negatives);
  const words = await Store.open(await nodeCore(), draft.read);
  if (!exact) {
    await fitGuesser(words, [...(await protectedPairs(data)), ...puzzles], report("Link guesser"));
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
