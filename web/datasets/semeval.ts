// SemEval-2012 Task 2 (Jurgens, Mohammad, Turney and Holyoak 2012), Platinum release.

import type { Pair } from "../engine/types.ts";
import { type DataFolder, needFiles, parseLines } from "./folder.ts";
import { parsePair } from "./pairs.ts";

export const semevalFolder = "semeval2012-task2";

/** How many of a relation's best pairs BART learns from. */
export const examplesPerRelation = 20;

export interface SemevalRelation {
  code: string;
  /** Best first, in the file's order, which also settles ties. */
  rated: { pair: Pair; rating: number }[];
}

/** One person's choices among four pairs. A few people left one or both blank. */
export interface MaxDiffAnswer {
  pairs: Pair[];
  least?: Pair;
  most?: Pair;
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
    const cells = line.split("\t").map(parsePair);
    const pairs = cells.slice(0, 4).filter((pair) => pair !== undefined);
    return pairs.length === 4 ? { pairs, least: cells[4], most: cells[5] } : undefined;
  });
  return new Map(files);
}

/**
 * Turns one of Bejar et al.'s descriptions into a sentence with X and Y once each: the first of any
 * alternatives, without the articles that agree with the letters rather than with the words.
 */
export function plainDescription(description: string): string {
  const [clause = ""] = description.split(/ \/ |; | but (?=X)/);
  const sentence = (/\bY\b/.test(clause) ? clause : `${clause} Y`)
    .replace(/\/is representative of|\/[a-z]+|(?<=Y) or .*Y$|(?<= is) is/g, "")
    .replace(/\ban? (?=[XY]\b)/g, "");
  // The description of 9d has Y in both places.
  return /\bX\b/.test(sentence) ? sentence : sentence.replace(/Y$/, "X");
}

/** Each relation's description, as `plainDescription` gives it, by code. */
export async function readDescriptions(data: DataFolder): Promise<Map<string, string>> {
  const name = "subcategories-definitions.txt";
  const [path] = await needFiles(data, semevalFolder, new RegExp(`/${name}$`), name);
  const lines = await parseLines(data, path, (line): [string, string] | undefined => {
    const [number, letter, , , description] = line.split(", ");
    return description ? [`${number}${letter}`, plainDescription(description)] : undefined;
  });
  return new Map(lines);
}
