// SemEval-2012 Task 2 (Jurgens, Mohammad, Turney and Holyoak 2012), Platinum release.

import type { Pair } from "../../engine/types.ts";
import { parsePair } from "../pairs.ts";
import { type DataFolder, needFiles, parseLines } from "./folder.ts";

export const semevalFolder = "semeval2012-task2";

/** How many of a relation's best pairs BART learns from. */
export const examplesPerRelation = 20;

export interface SemevalRelation {
  code: string;
  /** Best first, in the file's order, which also settles ties. */
  rated: { pair: Pair; rating: number }[];
}

/** One person's choice among four pairs. */
export interface MaxDiffAnswer {
  pairs: Pair[];
  least: Pair;
  most: Pair;
}

/** Reads each relation's file in one of Platinum's two folders, in the order 1a, 1b … 10f. */
async function readByRelation<T>(
  data: DataFolder,
  folder: string,
  parse: (line: string) => T | undefined,
): Promise<[code: string, lines: T[]][]> {
  // The Gold release uses the same names for fewer answers. "Platnium" is the authors' spelling.
  const pattern = new RegExp(`Plat(?:inum|nium).*/${folder}/[^/]*-(\\d+[a-z])\\.txt$`, "i");
  const paths = await needFiles(data, semevalFolder, pattern, `Platinum/${folder}`);
  const byCode = new Map(paths.map((path) => [pattern.exec(path)?.[1] ?? "", path]));
  const sorted = [...byCode].sort(([x], [y]) => x.localeCompare(y, "en", { numeric: true }));
  return Promise.all(
    sorted.map(async ([code, path]) => [code, await parseLines(data, path, parse)]),
  );
}

export async function readSemeval(data: DataFolder): Promise<SemevalRelation[]> {
  const files = await readByRelation(data, "Phase2AnswersScaled", (line) => {
    const [, rating, text = ""] = /^(-?\d+(?:\.\d+)?)\s+(".*")$/.exec(line) ?? [];
    const pair = parsePair(text);
    return pair && { pair, rating: Number(rating) };
  });
  return files.map(([code, rated]) => ({ code, rated }));
}

/** By relation code. */
export async function readMaxDiff(data: DataFolder): Promise<Map<string, MaxDiffAnswer[]>> {
  const files = await readByRelation(data, "Phase2Answers", (line) => {
    const cells = line.split("\t").slice(0, 6);
    const pairs = cells.map(parsePair).filter((pair) => pair !== undefined);
    const [least, most] = pairs.splice(4);
    return least && most && { pairs, least, most };
  });
  return new Map(files);
}
