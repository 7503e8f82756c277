// Holds the researcher's files, so that reading and counting them never blocks the page.

import { expose, transfer } from "comlink";
import { sum } from "d3-array";
import { strToU8, zipSync } from "fflate";
import { Analysis, type Summary } from "../../analysis/analysis.ts";
import type { Choices } from "../../analysis/choices.ts";
import { comparisonQuestions } from "../../analysis/compare.ts";
import { type Analysed, exportFiles } from "../../analysis/exports.ts";
import { type Fit, fitModels, type RuleFitter } from "../../analysis/fit.ts";
import { type Compared, compareModels, type OwnModels, scorersOf } from "../../analysis/models.ts";
import { withoutExports } from "../../analysis/reading/bundles.ts";
import { defaultSettings, type Model, type PackInfo, type Progress } from "../../engine/types.ts";
import { carryErrors } from "../../engine/worker/transfer.ts";
import { writeQuestions } from "../../predictions/questions.ts";
import type { Judge } from "../../predictions/scorer.ts";
import { type HandIns, readHandIns } from "../../puzzle/hand-ins.ts";
import type { ColumnMap } from "../../tables/spec.ts";

const analysis = new Analysis();
let latest: Analysed | undefined;
let own: OwnModels | undefined;
let turns = 0;

/** Passes on a job's progress, and stops the job once a later one has begun. */
function watched(onProgress: Progress): Progress {
  const turn = ++turns;
  return async (done, total) => {
    await onProgress(done, total);
    if (turn !== turns) throw new Error("The job was replaced by a newer one.");
  };
}

function current(): Analysed {
  if (!latest) throw new Error("Add some responses first.");
  return latest;
}

const service = {
  /** Gives back the decisions in the files, and any puzzle results, which the analysis does not take. */
  async add(files: File[], onProgress: Progress, columns?: ColumnMap) {
    const total = sum(files, ({ size }) => size);
    let [done, told] = [0, performance.now()];
    function tell(bytes: number): void {
      if (performance.now() - told < 200) return;
      told = performance.now();
      void onProgress(done + bytes, total);
    }
    const { kept, leftOut } = withoutExports(files.map(({ name }) => name));
    for (const name of leftOut) analysis.leaveOut(name);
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
      else
        await analysis.add(file.name, bytes, {
          columns,
          onProgress: (share) => tell(share * file.size),
        });
      done += file.size;
      tell(0);
    }
    return { handIns, decisions: analysis.takeDecisions() };
  },

  remove: (id?: number): void => analysis.remove(id),

  summarise(choices: Choices): Summary {
    turns++;
    latest = { gathered: analysis.gathered(), choices, summary: analysis.summarise(choices) };
    return latest.summary;
  },

  /** Of the latest summary. A later summary or job cancels it. */
  async compare(
    pack: PackInfo | undefined,
    models: Model[],
    engine: Judge,
    onProgress: Progress,
  ): Promise<Compared> {
    const analysed = current();
    analysed.comparison = undefined;
    own = pack && { engine, pack, models, settings: defaultSettings };
    analysed.comparison = await compareModels(
      analysed.summary,
      own,
      analysis.outsideModels,
      watched(onProgress),
    );
    return analysed.comparison;
  },

  /** Of the models that were last compared. */
  async fit(fitRule: RuleFitter, onProgress: Progress): Promise<Fit> {
    const { summary, comparison } = current();
    const fit = await fitModels(
      summary.items,
      scorersOf(own, analysis.outsideModels),
      fitRule,
      watched(onProgress),
    );
    if (comparison) comparison.fit = fit;
    return fit;
  },

  cancel(): void {
    turns++;
  },

  /** One of the exported files, "questions.jsonl", or "analysis.zip" with all exports. */
  async file(name: string): Promise<Uint8Array> {
    const files = exportFiles(current());
    const questions = () => [writeQuestions(comparisonQuestions(current().summary.items))];
    // A large table is longer than a string can be.
    const bytesOf = async (make: () => Iterable<string>) =>
      new Uint8Array(
        await new Blob(Array.from(make(), (part) => strToU8(part) as BlobPart)).arrayBuffer(),
      );
    const zipped = async () => {
      const entries: Record<string, Uint8Array> = {};
      for (const [path, make] of files) entries[path] = await bytesOf(make);
      return zipSync(entries);
    };
    const bytes = await (name === "analysis.zip"
      ? zipped()
      : bytesOf(files.get(name) ?? questions));
    return transfer(bytes, [bytes.buffer]);
  },
};

export type AnalysisService = typeof service;

carryErrors();
expose(service);
