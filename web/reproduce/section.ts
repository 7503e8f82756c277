// A section is one evaluation. To add one, write it in sections/ and list it in sections.ts.

import type { DataFolder } from "../datasets/folder.ts";
import type { Engine } from "../engine/engine.ts";
import type { Model, Settings } from "../engine/types.ts";
import { enginePredictors, type Predictor } from "../predictions/predictor.ts";
import type { OutsideQuestion } from "../predictions/questions.ts";
import type { ResultTable } from "../statistics/result-table.ts";

export interface Folders {
  /** The published data sets. */
  data: DataFolder;
  /** models/sources. */
  sources: DataFolder;
}

export interface Context extends Folders {
  engine: Engine;
  /** Those of the engine's models that were asked for. */
  models: Model[];
  settings: Settings;
  outside: Predictor[];
  /** How many of cross-validation's folds to run. */
  folds: number;
  /** The same words without quantisation, if the user has them. */
  fullPrecision?: Engine;
  announce(step: string): void;
}

export interface ChartSpec {
  title: string;
  /** A table's ID, and one of its measures. */
  table: string;
  measure: string;
  /** By default only the group of everything. */
  groups?: string[];
  note?: string;
}

export interface Findings {
  tables: ResultTable[];
  charts: ChartSpec[];
}

export interface Section {
  /** For `--only`. */
  name: string;
  title: string;
  /** Why it runs only on request. */
  slow?: string;
  /** Too slow for `--all`: it runs only when it is named. */
  onlyByName?: boolean;
  /** Throws `MissingData` to be named and left out. */
  run(context: Context): Promise<Findings>;
  /** What an outside model must answer to take part. */
  questions?(folders: Folders): Promise<OutsideQuestion[]>;
}

/** The models that were asked for and that `engine` has. */
export function predictorsOn(engine: Engine, { models, settings }: Context): Predictor[] {
  const present = models.filter((model) => engine.info().models.includes(model));
  return enginePredictors(engine.ask.bind(engine), present, settings);
}

export const allPredictors = (context: Context): Predictor[] => [
  ...predictorsOn(context.engine, context),
  ...context.outside,
];
