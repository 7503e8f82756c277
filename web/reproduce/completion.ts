// Scores completions over the whole vocabulary.

import type { Predictor } from "../predictions/predictor.ts";
import { miss } from "../statistics/estimates.ts";
import { coverage, meanOf, rankStatistics, type Statistic } from "../statistics/result-table.ts";
import type { Problem } from "./problems.ts";

export interface Solved {
  groups: string[];
  /** Of the best accepted answer. */
  rank: number;
  covered: boolean;
  first?: { text: string; score?: number };
}

/** Leaves out the problems that cannot be put to the model. */
export async function solve<Kind extends Problem>(
  model: Predictor,
  problems: Kind[],
  groupsOf: (problem: Kind) => string[] = ({ category }) => [category],
): Promise<Solved[]> {
  const solved: Solved[] = [];
  for (const problem of problems) {
    const completion = await model.complete(problem.prompt, problem.answers);
    if (!completion) continue;
    const { rank, first } = completion;
    solved.push({
      groups: groupsOf(problem),
      rank,
      covered: rank !== miss,
      first,
    });
  }
  return solved;
}

/** Runs `work` for one model after another. */
export async function byModel<Model extends string | { name: string }, Observation>(
  models: Model[],
  work: (model: Model) => Promise<Observation[]>,
): Promise<[string, Observation[]][]> {
  const results: [string, Observation[]][] = [];
  for (const model of models) {
    results.push([typeof model === "string" ? model : model.name, await work(model)]);
  }
  return results;
}

export const completionStatistics: Statistic<Solved>[] = [
  ...rankStatistics<Solved>(({ rank }) => rank),
  meanOf("firstAnswer", "First answer", ({ rank }) => rank === 1),
  meanOf("topTen", "Top ten", ({ rank }) => rank <= 10),
  coverage,
];
