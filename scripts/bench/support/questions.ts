import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Question } from "../../../web/engine/types.ts";
import { readBank } from "../../../web/puzzle/bank.ts";
import { root } from "../../build/run.ts";

/** Everyday questions that no model was trained on: the puzzle bank's. */
export async function everydayQuestions(): Promise<Question[]> {
  const bank = await readBank(readFileSync(join(root, "models", "bank", "puzzles.csv")));
  return bank.flatMap(({ puzzle: { prompt } }): Question[] => {
    if (prompt.kind === "analogy") return [prompt];
    if (prompt.kind !== "relation") return [];
    return [
      { kind: "relation", relation: prompt.relation, cue: prompt.cue, missing: prompt.missing },
    ];
  });
}

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] as number;
