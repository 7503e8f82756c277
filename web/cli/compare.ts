// What `analyse` and `reproduce` both do with their options and results.

import { parseFile } from "../datasets/folder.ts";
import { defaultSettings, type Settings } from "../engine/types.ts";
import { readPredictions } from "../predictions/predictions.ts";
import type { Predictor } from "../predictions/predictor.ts";
import { displayGrid, type ResultTable } from "../statistics/result-table.ts";
import type { ComparisonFlags } from "./compare-options.ts";
import { diskFolder } from "./data-folder.ts";
import type { Writer } from "./output/output.ts";
import { printTable } from "./print.ts";

export function settingsOf({ sigma2, power, unfiltered = false }: ComparisonFlags): Settings {
  return { ...defaultSettings, sigma2, power, unfiltered };
}

export function outsideModels({ predictions = [] }: ComparisonFlags): Promise<Predictor[]> {
  return Promise.all(predictions.map((path) => parseFile(diskFolder("."), path, readPredictions)));
}

export function printResults(table: ResultTable): void {
  if (table.rows.length === 0) return;
  const { columns, rows } = displayGrid(table);
  console.log(`\n${table.title}\n`);
  printTable(columns, rows);
}

/** The command as a writer of files. `inputs` are what it reads besides the shared options' files. */
export function writerOf(command: string, inputs: string[], flags: ComparisonFlags): Writer {
  return {
    command: flags.questions ? `${command} --questions` : command,
    inputs: [...inputs, ...(flags.predictions ?? []), flags.pack],
    force: flags.force,
  };
}
