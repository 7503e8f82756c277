import { Analysis } from "../../../web/analysis/analysis.ts";
import type { DataFolder } from "../../../web/datasets/folder.ts";
import { predictionsFormat, readPredictions } from "../../../web/predictions/predictions.ts";
import * as responseFormat from "../../../web/study/responses.ts";

export const bytes = (text: string): Uint8Array => new TextEncoder().encode(text);

export const predictionsText = (model: string, lines: object[]): string =>
  [{ ...predictionsFormat, model }, ...lines].map((line) => JSON.stringify(line)).join("\n");

export const outsideModel = (model: string, lines: object[]) =>
  readPredictions(bytes(predictionsText(model, lines)));

export async function analysisOf(files: Record<string, string>): Promise<Analysis> {
  const analysis = new Analysis(responseFormat);
  for (const [name, text] of Object.entries(files)) await analysis.add(name, bytes(text));
  return analysis;
}

export const memoryFolder = (files: Record<string, string>): DataFolder => ({
  read: async (path) => bytes(files[path] as string),
  list: async (folder) => Object.keys(files).filter((path) => path.startsWith(`${folder}/`)),
});
