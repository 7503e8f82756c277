// BATS 3.0, the Bigger Analogy Test Set (Gladkova, Drozd and Matsuoka 2016).

import { type DataFolder, needFiles, parseLines } from "./folder.ts";

export const batsFolder = "bats-3.0";

const types: Record<string, string> = {
  I: "Inflectional",
  D: "Derivational",
  E: "Encyclopedic",
  L: "Lexicographic",
};

export interface BatsRelation {
  /** "E01". */
  code: string;
  type: string;
  entries: { word: string; answers: string[] }[];
}

function parseEntry(line: string): BatsRelation["entries"][number] | undefined {
  const [word, list = ""] = line.split(/\s*\t\s*/).map((cell) => cell.replaceAll("_", " "));
  const answers = [...new Set(list.split("/").flatMap((answer) => answer.trim() || []))];
  return word && answers.length > 0 ? { word, answers } : undefined;
}

export async function readBats(data: DataFolder): Promise<BatsRelation[]> {
  const pattern = /\/(([IDEL])\d\d)[^/]*\.txt$/;
  const paths = await needFiles(data, batsFolder, pattern, "BATS");
  return Promise.all(
    paths.map(async (path) => {
      const [, code = "", letter = ""] = pattern.exec(path) ?? [];
      return { code, type: types[letter] ?? "", entries: await parseLines(data, path, parseEntry) };
    }),
  );
}
