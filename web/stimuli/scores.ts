// Predictors, vectors and similarity matrices for complete items, as the page and `score` write them.

import type { Engine } from "../engine/engine.ts";
import { RelataError } from "../engine/errors.ts";
import { type CompleteItem, type Predictors, stimulusLimits } from "../engine/stimuli/types.ts";
import type { AskOptions, Pair } from "../engine/types.ts";
import type { Prompt } from "../tables/items.ts";
import type { Cell } from "../tables/write.ts";

/** An engine here or in a worker. */
export type Scorer = Pick<Engine, "predictors" | "similarities" | "wordVector" | "relationVector">;

export interface Sheet {
  columns: string[];
  rows: Cell[][];
}

/** The question with `word` in its blank. For a choice between pairs, `word` is "x:y". */
export function completed(prompt: Prompt, word = ""): CompleteItem {
  if (!word) throw new RelataError("input", "The item has no answer, so it is not complete.");
  if (prompt.kind === "relation") {
    const { relation, cue, missing } = prompt;
    return { relation, pair: missing === "first" ? [word, cue] : [cue, word] };
  }
  const [c = "", d = ""] = prompt.kind === "pair" ? word.split(":") : [prompt.c, word];
  return { source: [prompt.a, prompt.b], pair: [c, d] };
}

export const predictorColumns = [
  ...["fit", "distance", "association", "linked", "trained"],
  ...["frequency_a", "frequency_b", "frequency_c", "frequency_d", "model"],
];

/** A relation's two words count as C and D. */
export function predictorRecord({ frequencies, ...rest }: Predictors): Record<string, Cell> {
  const [d, c, b = null, a = null] = frequencies.toReversed();
  const all = { ...rest, frequency_a: a, frequency_b: b, frequency_c: c, frequency_d: d };
  return Object.fromEntries(predictorColumns.map((name) => [name, all[name as keyof typeof all]]));
}

/** An item that cannot be scored keeps its row, with the reason. */
export async function predictorSheet(
  scorer: Scorer,
  items: CompleteItem[],
  options: AskOptions,
): Promise<Sheet> {
  const rows: Cell[][] = [];
  for (const item of items) {
    const frame = "source" in item ? [...item.source, null] : [null, null, item.relation];
    const record: Record<string, Cell> = await scorer
      .predictors(item, options)
      .then(predictorRecord, (error) => {
        if (error?.kind === "download") throw error;
        return { error: error.message };
      });
    rows.push([
      ...frame,
      ...item.pair,
      ...[...predictorColumns, "error"].map((name) => record[name]),
    ]);
  }
  return { columns: ["a", "b", "relation", "c", "d", ...predictorColumns, "error"], rows };
}

function pairsIn(items: CompleteItem[]): Pair[] {
  const pairs = items.flatMap((item) =>
    "source" in item ? [item.source, item.pair] : [item.pair],
  );
  return [...new Map(pairs.map((pair) => [pair.join(":"), pair])).values()];
}

async function numbered(
  labels: string[],
  keys: string[][],
  vectorOf: (key: string[]) => Promise<number[]>,
) {
  const rows: Cell[][] = [];
  for (const key of keys) rows.push([...key, ...(await vectorOf(key))]);
  const width = (rows[0]?.length ?? labels.length) - labels.length;
  return { columns: [...labels, ...Array.from({ length: width }, (_, at) => `v${at + 1}`)], rows };
}

/** The further tables of some items whose words are all known, by the name of their option. */
export const vectorSheets = {
  wordVectors(scorer: Scorer, items: CompleteItem[]): Promise<Sheet> {
    const words = [...new Set(pairsIn(items).flat())].map((word) => [word]);
    return numbered(["word"], words, ([word = ""]) => scorer.wordVector(word));
  },
  relationVectors(scorer: Scorer, items: CompleteItem[], options: AskOptions): Promise<Sheet> {
    return numbered(["first", "second"], pairsIn(items), (pair) =>
      scorer.relationVector(pair as Pair, options),
    );
  },
  async similarities(scorer: Scorer, items: CompleteItem[], options: AskOptions): Promise<Sheet> {
    const pairs = pairsIn(items);
    if (pairs.length > stimulusLimits.matrixPairs) {
      const limit = `A matrix holds at most ${stimulusLimits.matrixPairs} pairs`;
      throw new RelataError("input", `${limit}, and these items have ${pairs.length}.`);
    }
    const matrix = await scorer.similarities(pairs, options);
    const names = pairs.map((pair) => pair.join(":"));
    return { columns: ["pair", ...names], rows: matrix.map((row, at) => [names[at], ...row]) };
  },
};
