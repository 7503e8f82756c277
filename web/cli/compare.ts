// What `analyse` and `reproduce` both do with their options and results.

import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { defaultSettings, type Settings } from "../engine/types.ts";
import { parseFile } from "../evaluate/datasets/folder.ts";
import { readPredictions } from "../evaluate/predictions.ts";
import type { Predictor } from "../evaluate/predictor.ts";
import { displayGrid, type ResultTable } from "../evaluate/tables.ts";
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
