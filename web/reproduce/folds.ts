// Five folds over each SemEval relation's pairs, by position modulo 5.

import { range } from "d3-array";
import { readCompletions } from "../datasets/peterson.ts";
import { loadTraining } from "../datasets/training.ts";
import type { Engine } from "../engine/engine.ts";
import { among } from "../engine/teaching/withholding.ts";
import type { FitOptions, Pair, RelationExamples, TrainingData } from "../engine/types.ts";
import { type CountedAnalogy, commonest } from "../predictions/counts.ts";
import {
  analogyProblem,
  type Problem,
  type RelationProblem,
  relationProblems,
} from "./problems.ts";
import { semevalOnly } from "./relation-tables.ts";
import { foldCount } from "./report.ts";
import type { Folders } from "./section.ts";

export interface Fold {
  /** What the fold's models learn from. */
  training: TrainingData;
  /** What they have not seen: each relation's rated pairs, and problems of both kinds. */
  rated: [code: string, pairs: Pair[]][];
  relations: RelationProblem[];
  analogies: Problem[];
}

const ratedIn = ({ rated = [] }: RelationExamples, fold: number): Pair[] =>
  rated.filter((_, position) => position % foldCount === fold).map(({ pair }) => pair);

const answerPairs = ({ c, responses }: CountedAnalogy): Pair[] =>
  commonest(responses).map((d) => [c, d]);

const wordsOf = ({ a, b, c }: CountedAnalogy): string => `${a}:${b}:${c}`;

/**
 * An analogy belongs to the fold that withholds its answer, C:D, or, if SemEval lacks that pair,
 * to the fold of its own position. There both the analogy and its answer are withheld.
 */
export function makeFolds(training: TrainingData, analogies: CountedAnalogy[]): Fold[] {
  const semeval = semevalOnly(training.relations);
  const pairs = range(foldCount).map((fold) =>
    semeval.flatMap((relation) => ratedIn(relation, fold)),
  );
  const holds = pairs.map(among);
  const folds = analogies.map((analogy, position) => {
    const fold = holds.findIndex((isHeld) => answerPairs(analogy).some(isHeld));
    return fold < 0 ? position % foldCount : fold;
  });
  const problems = relationProblems(semeval);
  return pairs.map((own, fold) => {
    const unseen = analogies.filter((_, at) => folds[at] === fold);
    const prompts = new Set(unseen.map(wordsOf));
    return {
      training: {
        ...training,
        analogies: training.analogies.filter((analogy) => !prompts.has(wordsOf(analogy))),
        withheld: [...training.withheld, ...own, ...unseen.flatMap(answerPairs)],
      },
      rated: semeval.map((relation) => [relation.info.code, ratedIn(relation, fold)]),
      relations: problems.filter(({ position }) => position % foldCount === fold),
      analogies: unseen.map(analogyProblem),
    };
  });
}

export async function loadFolds({ data, sources }: Folders): Promise<Fold[]> {
  return makeFolds(await loadTraining(data, sources), await readCompletions(data, "1c"));
}

/** Lends `use` an engine refitted on the fold's training data. */
export async function withRefit<T>(
  engine: Engine,
  { training }: Fold,
  options: FitOptions,
  use: (refitted: Engine) => Promise<T>,
): Promise<T> {
  const refitted = await engine.refit(training, options);
  try {
    return await use(refitted);
  } finally {
    refitted.dispose();
  }
}
