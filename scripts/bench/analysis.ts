// Simulated responses: `relata analyse` on large tables, and a whole analysis of a study's files.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Analysis } from "../../web/analysis/analysis.ts";
import { defaultChoices } from "../../web/analysis/choices.ts";
import { exportFiles } from "../../web/analysis/exports.ts";
import { compareModels } from "../../web/analysis/models.ts";
import { openEngine } from "../../web/cli/engine.ts";
import { enginePredictors, type Predictor } from "../../web/predictions/predictor.ts";
import { seeded } from "../../web/statistics/random.ts";
import { writeRuns } from "../../web/study/run.ts";
import { tableLimits } from "../../web/tables/read.ts";
import { simulatedRuns } from "../../web/ui/analyse/example.ts";
import { root } from "../build/run.ts";
import { bestOf, type Measurement } from "./measure.ts";
import { timeNode } from "./support/command.ts";
import { simulatedItems, writeResponses } from "./support/responses.ts";

const trialsPerRun = 9;

/** One file for each run, as `relata collect` stores them, with a slip in one answer of twenty. */
function responseFiles(responses: number): Uint8Array[] {
  const random = seeded(2);
  const runs = simulatedRuns(Math.ceil((1.03 * responses) / trialsPerRun));
  for (const trial of runs.flatMap(({ trials }) => trials)) {
    if (random() > 0.05) continue;
    const at = Math.floor(random() * trial.raw.length);
    const letter = String.fromCharCode(97 + Math.floor(26 * random()));
    trial.raw = trial.normalised = trial.raw.slice(0, at) + letter + trial.raw.slice(at + 1);
  }
  return runs.map((run) => new TextEncoder().encode(writeRuns([run])));
}

async function analyse(files: Uint8Array[], models: Predictor[]): Promise<void> {
  const analysis = new Analysis();
  for (const [at, bytes] of files.entries()) await analysis.add(`${at}.json`, bytes);
  const choices = { ...defaultChoices, acceptMerges: true };
  const summary = analysis.summarise(choices);
  if (summary.problems.length > 0) throw new Error(summary.problems[0]);
  const comparison = await compareModels(summary, undefined, models);
  const exported = exportFiles({ gathered: analysis.gathered(), choices, summary, comparison });
  Array.from(exported.get("responses.csv")?.() ?? []);
}

async function largeTables(): Promise<Measurement[]> {
  const scratch = mkdtempSync(join(tmpdir(), "relata-bench-"));
  const file = join(scratch, "responses.csv");
  const command = [join(root, "build", "lib", "relata.js"), "analyse", file, "--json"];
  const items = await simulatedItems();
  writeResponses(file, items, (people) => people === 200);
  const counting = await timeNode([...command, "--models", "none"], 2);
  const compared = await timeNode(command, 2);
  writeResponses(file, items, (people) => people === 2000);
  const million = await timeNode(command, 1);
  writeResponses(file, items, (_, bytes) => bytes > tableLimits.bytes - 2 ** 16);
  const largest = await timeNode(command, 1);
  rmSync(scratch, { recursive: true });
  return [
    { what: "200 people × 500 items, counting alone", value: counting.ms, unit: "ms" },
    { what: "The same with all models", value: compared.ms, unit: "ms" },
    { what: "· against counting alone", value: compared.ms / counting.ms, unit: "×", atMost: 4 },
    { what: "A million rows, all models", value: million.ms, unit: "ms" },
    { what: "· peak memory", value: million.mb, unit: "MB", atMost: 400 },
    { what: "A table of 200 MB, all models", value: largest.ms, unit: "ms" },
    { what: "· peak memory", value: largest.mb, unit: "MB", atMost: 1000 },
  ];
}

export default async function measure(): Promise<Measurement[]> {
  const engine = await openEngine();
  const models = enginePredictors(engine.ask.bind(engine), engine.info().models.slice(0, 1));
  const time = (responses: number, runs: number) => {
    const files = responseFiles(responses);
    return bestOf(runs, () => analyse(files, models));
  };
  const [small, large] = [await time(50_000, 2), await time(500_000, 1)];
  engine.dispose();
  return [
    ...(await largeTables()),
    { what: "Analysing 50,000 responses", value: small, unit: "ms" },
    { what: "Analysing 500,000 responses", value: large, unit: "ms" },
    { what: "The second against the first", value: large / small, unit: "×", atMost: 12 },
  ];
}
