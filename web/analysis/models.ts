// Everything that an analysis asks of the models, for the page and the command line alike.

import type { Model, PackInfo, Progress, Settings } from "../engine/types.ts";
import { checkNames } from "../predictions/predictions.ts";
import { type Predictor, sharingPredictors } from "../predictions/predictor.ts";
import { engineScorer, type Judge, outsideScorer, type Scorer } from "../predictions/scorer.ts";
import type { ResultTable } from "../statistics/result-table.ts";
import type { Summary } from "./analysis.ts";
import { type Comparison, compare } from "./compare.ts";
import { type Correlations, correlate } from "./correlate.ts";
import type { Fit } from "./fit.ts";
import { givesWords } from "./types.ts";

export interface OwnModels {
  engine: Judge;
  pack: PackInfo;
  models: Model[];
  settings: Settings;
}

export interface Compared extends Comparison {
  correlations: Correlations;
  /** Only if it was asked for. */
  fit?: Fit;
  /** Absent if only outside models were compared. */
  engine?: { pack: string; seed: number } & Pick<Settings, keyof Settings>;
}

export const scorersOf = (own: OwnModels | undefined, outside: Predictor[]): Scorer[] => [
  ...(own?.models.map((model) => engineScorer(own.engine, model, own.settings)) ?? []),
  ...outside.map(outsideScorer),
];

export async function compareModels(
  { items, tasks }: Summary,
  own: OwnModels | undefined,
  outside: Predictor[],
  onProgress?: Progress,
): Promise<Compared> {
  const predictors = [
    ...(own ? sharingPredictors(own.engine, own.models, own.settings) : []),
    ...outside,
  ];
  checkNames(predictors);
  // Searching the vocabulary takes most of the time, where there is any to do.
  const first = items.some(givesWords) ? 0.9 : 0;
  const part =
    (from: number, to: number): Progress =>
    (done, total) =>
      onProgress?.(from + ((to - from) * done) / total, 1);
  return {
    ...(await compare(items, predictors, { onProgress: part(0, first) })),
    correlations: await correlate(items, tasks, scorersOf(own, outside), part(first, 1)),
    engine: own && { pack: own.pack.hash, seed: own.pack.seed, ...own.settings },
  };
}

export const resultTables = ({
  agreement,
  asymmetry,
  correlations,
  fit,
}: Compared): ResultTable[] => [
  ...[agreement, asymmetry, ...correlations.tables],
  ...(fit ? [fit.table] : []),
];
