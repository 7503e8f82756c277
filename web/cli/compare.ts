// What `analyse` and `reproduce` both do with their options and results.

import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { parseFile } from "../datasets/folder.ts";
import { defaultSettings, type Settings } from "../engine/types.ts";
import { readPredictions } from "../predictions/predictions.ts";
import type { Predictor } from "../predictions/predictor.ts";
import { displayGrid, type ResultTable } from "../statistics/result-table.ts";
import type { ComparisonFlags } from "./compare-options.ts";
import { diskFolder } from "./data-folder.ts";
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

export async function writeInto(folder: string, name: string, text: string): Promise<void> {
  const path = join(folder, name);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}
