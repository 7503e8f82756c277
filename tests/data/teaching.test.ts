// A relation taught with five examples, on pairs that it has not seen.

import { median } from "simple-statistics";
import { expect, test } from "vitest";
import { diskFolder } from "../../web/cli/data-folder.ts";
import { openEngine } from "../../web/cli/engine.ts";
import { examplesPerRelation, readSemeval } from "../../web/datasets/semeval.ts";
import { among } from "../../web/engine/teaching/withholding.ts";
import type { Pair } from "../../web/engine/types.ts";
import { dataPath } from "./support.ts";

// A named relation's BART-Gen uses no other relation, so nothing that the pack has learned from
// SemEval reaches these answers. `relata` is left out because its ranker has seen the pairs.
test("five examples give a median rank at most half of the nearest neighbours'", async () => {
  const engine = await openEngine();
  await engine.loadAll();
  const ranks = { "bart-gen": [] as number[], "3cosadd": [] as number[], nearest: [] as number[] };
  const relations = await readSemeval(diskFolder(dataPath));
  for (const { rated } of relations) {
    const known: Pair[] = [];
    for (const { pair } of rated.slice(0, examplesPerRelation)) {
      const ids = await Promise.all(pair.map((word) => engine.vocabulary.find(word)));
      if (!ids.includes(undefined)) known.push(pair);
    }
    const pairs = known.slice(0, 5);
    const taught = { name: "taught", converse: "", pairs, counterExamples: [] };
    expect(await engine.teach([taught])).toEqual([null]);
    for (const [first, second] of known.filter((pair) => !among(pairs)(pair))) {
      for (const [missing, cue, sought] of [
        ["second", first, second],
        ["first", second, first],
      ] as const) {
        for (const model of ["bart-gen", "3cosadd", "nearest"] as const) {
          const question = { kind: "relation", relation: "taught", cue, missing } as const;
          const result = await engine.ask(question, { model, rankOf: [sought], top: 1 });
          ranks[model].push(result.ranks[0]?.rank ?? engine.info().words);
        }
      }
    }
  }
  const medians = Object.entries(ranks).map(([model, list]) => `${model} ${median(list)}`);
  console.log(`Median rank on ${ranks.nearest.length} questions: ${medians.join(", ")}`);
  expect(relations).toHaveLength(79);
  expect(median(ranks["bart-gen"])).toBeLessThanOrEqual(median(ranks.nearest) / 2);
});
