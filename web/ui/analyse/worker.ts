// Holds the researcher's files, so that reading and counting them never blocks the page.

import { expose, transfer } from "comlink";
import { strToU8, zipSync } from "fflate";
import { Analysis } from "../../analysis/analysis.ts";
import { whyLeftOut, withoutExports } from "../../analysis/bundles.ts";
import type { Choices, Summary } from "../../analysis/choices.ts";
import { compare, comparisonQuestions } from "../../analysis/compare.ts";
import { type Analysed, type Compared, exportFiles } from "../../analysis/exports.ts";
import { defaultSettings, type Model, type PackInfo, type Progress } from "../../engine/types.ts";
import { carryErrors } from "../../engine/worker/transfer.ts";
import { checkNames } from "../../predictions/predictions.ts";
import { type Ask, enginePredictors } from "../../predictions/predictor.ts";
import { writeQuestions } from "../../predictions/questions.ts";
import { type HandIns, readHandIns } from "../../puzzle/hand-ins.ts";
import * as responseFormat from "../../study/responses.ts";

const analysis = new Analysis(responseFormat);
let latest: Analysed | undefined;
let comparisons = 0;

function current(): Analysed {
  if (!latest) throw new Error("Add some responses first.");
  return latest;
}

const service = {
  /** Gives back the puzzle results among the files, which the analysis does not take. */
  async add(files: File[]): Promise<HandIns[]> {
    const { kept, leftOut } = withoutExports(files.map(({ name }) => name));
    for (const name of leftOut) analysis.skip(name, whyLeftOut);
    const wanted = new Set(kept);
    const handIns: HandIns[] = [];
    for (const file of files.filter(({ name }) => wanted.has(name))) {
      const bytes = await file.arrayBuffer().then(
        (buffer) => new Uint8Array(buffer),
        () =>
          analysis.skip(
            file.name,
            "It could not be read. If it is a folder, choose the files in it, or zip it.",
          ),
      );
      if (!bytes) continue;
      const handedIn = readHandIns(file.name, bytes);
      if (handedIn) handIns.push(handedIn);
      else await analysis.add(file.name, bytes);
    }
    return handIns;
  },

  remove: (id?: number): void => analysis.remove(id),

  summarise(choices: Choices): Summary {
    comparisons++;
    latest = { gathered: analysis.gathered(), choices, summary: analysis.summarise(choices) };
    return latest.summary;
  },

  /** Of the latest summary. A later summary or comparison cancels it. */
  async compare(
    pack: PackInfo | undefined,
    models: Model[],
    ask: Ask,
    onProgress: Progress,
  ): Promise<Compared> {
    const analysed = current();
    const turn = ++comparisons;
    analysed.comparison = undefined;
    const predictors = [...enginePredictors(ask, models), ...analysis.outsideModels];
    checkNames(predictors);
    const comparison = await compare(analysed.summary.items, predictors, {
      async onProgress(done, total) {
        await onProgress(done, total);
        if (turn !== comparisons) throw new Error("The comparison was replaced by a newer one.");
      },
    });
    const engine = pack && { pack: pack.hash, seed: pack.seed, ...defaultSettings };
    analysed.comparison = { ...comparison, engine };
    return analysed.comparison;
  },

  /** One of the exported files, "questions.jsonl", or "analysis.zip" with all exports. */
  file(name: string): Uint8Array {
    const files = exportFiles(current());
    const questions = () => writeQuestions(comparisonQuestions(current().summary.items));
    const bytes =
      name === "analysis.zip"
        ? zipSync(Object.fromEntries([...files].map(([path, make]) => [path, strToU8(make())])))
        : strToU8((files.get(name) ?? questions)());
    return transfer(bytes, [bytes.buffer]);
  },
};

export type AnalysisService = typeof service;

carryErrors();
expose(service);
