// U4: multiple-choice analogies for college entrance and beyond (Ushio and others 2021).

import * as v from "valibot";
import type { Pair } from "../engine/types.ts";
import { type DataFolder, needFiles, parseLines } from "./folder.ts";

export const u4Folder = "u4-analogies";

/** A stem, and the pairs to choose from. */
export interface PairChoice {
  stem: Pair;
  options: Pair[];
  /** The key's place among the options. */
  answer: number;
  level: string;
}

const pair = v.tuple([v.string(), v.string()]);
const line = v.object({
  stem: pair,
  choice: v.array(pair),
  answer: v.number(),
  prefix: v.string(),
});

export async function readU4(data: DataFolder): Promise<PairChoice[]> {
  const paths = await needFiles(data, u4Folder, /\.jsonl$/, "U4's .jsonl file");
  const parse = (text: string): PairChoice | undefined => {
    const { success, output } = v.safeParse(line, JSON.parse(text));
    if (!success || !output.choice[output.answer]) return undefined;
    const { stem, choice, answer, prefix } = output;
    return { stem, options: choice, answer, level: prefix };
  };
  return (await Promise.all(paths.map((path) => parseLines(data, path, parse)))).flat();
}
