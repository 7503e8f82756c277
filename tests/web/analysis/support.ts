import { zipSync } from "fflate";
import { Analysis } from "../../../web/analysis/analysis.ts";
import { type Choices, defaultChoices, withDecisions } from "../../../web/analysis/choices.ts";
import { exportFiles } from "../../../web/analysis/exports.ts";
import { compareModels } from "../../../web/analysis/models.ts";
import type { DataFolder } from "../../../web/datasets/folder.ts";
import { predictionsFormat, readPredictions } from "../../../web/predictions/predictions.ts";

export const bytes = (text: string): Uint8Array => new TextEncoder().encode(text);

export const predictionsText = (model: string, lines: object[]): string =>
  [{ ...predictionsFormat, model }, ...lines].map((line) => JSON.stringify(line)).join("\n");

export const outsideModel = (model: string, lines: object[]) =>
  readPredictions(bytes(predictionsText(model, lines)));

export async function analysisOf(files: Record<string, string | Uint8Array>): Promise<Analysis> {
  const analysis = new Analysis();
  for (const [name, text] of Object.entries(files))
    await analysis.add(name, typeof text === "string" ? bytes(text) : text);
  return analysis;
}

export const zip = (files: Record<string, string | Uint8Array>) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, text]) => [
        path,
        typeof text === "string" ? bytes(text) : text,
      ]),
    ),
  );

/** The decisions in the files, and then `changes`. */
const choicesOf = (analysis: Analysis, changes: Partial<Choices>) =>
  [...analysis.takeDecisions(), changes].reduce<Choices>(withDecisions, defaultChoices);

export const summarise = (analysis: Analysis, changes: Partial<Choices> = {}) =>
  analysis.summarise(choicesOf(analysis, changes));

export const summaryOf = async (
  files: Parameters<typeof analysisOf>[0],
  changes?: Partial<Choices>,
) => summarise(await analysisOf(files), changes);

export async function exported(analysis: Analysis, changes: Partial<Choices> = {}, folder = "") {
  const choices = choicesOf(analysis, changes);
  const summary = analysis.summarise(choices);
  const comparison = await compareModels(summary, undefined, analysis.outsideModels);
  const files = exportFiles({ gathered: analysis.gathered(), choices, summary, comparison });
  return Object.fromEntries(
    [...files].map(([name, make]) => [folder + name, [...make()].join("")]),
  );
}

export const memoryFolder = (files: Record<string, string>): DataFolder => ({
  read: async (path) => bytes(files[path] as string),
  list: async (folder) => Object.keys(files).filter((path) => path.startsWith(`${folder}/`)),
});
