// Peterson, Chen and Griffiths (2020): analogy completions and relational similarity ratings.

import type { Pair } from "../engine/types.ts";
import { type CountedAnalogy, readWideCounts } from "../predictions/counts.ts";
import { readColumns } from "./columns.ts";
import { type DataFolder, findFiles, needFiles, parseFile } from "./folder.ts";

export const petersonFolder = "peterson2020-parallelograms";

export async function readCompletions(
  data: DataFolder,
  experiment: "1a" | "1c",
): Promise<CountedAnalogy[]> {
  const name = `experiment${experiment}_counts.csv`;
  const [path] = await needFiles(data, petersonFolder, new RegExp(`/${name}$`), name);
  return parseFile(data, path, readWideCounts);
}

/**
 * Green et al.'s "near" or "far" for each prompt of Experiment 1a, keyed "a:b:c". The labels are
 * not part of the authors' archive, so the map is empty without their file.
 */
export async function readDistances(data: DataFolder): Promise<Map<string, string>> {
  const [path] = await findFiles(data, petersonFolder, /\/experiment1a_distance\.csv$/);
  if (!path) return new Map();
  const names = ["prompt_w1", "prompt_w2", "prompt_w3", "distance"] as const;
  const rows = await parseFile(data, path, (bytes) => readColumns(bytes, "distances", names));
  return new Map(
    rows.map((row) => [`${row.prompt_w1}:${row.prompt_w2}:${row.prompt_w3}`, row.distance]),
  );
}

export interface SimilarityRating {
  left: Pair;
  right: Pair;
  /** People's mean, from 1 to 7. */
  rating: number;
}

export async function readSimilarityRatings(data: DataFolder): Promise<SimilarityRating[]> {
  const name = "mean_relsim_ratings.csv";
  const [path] = await needFiles(data, petersonFolder, new RegExp(`/${name}$`), name);
  const names = [
    "pair1_word1",
    "pair1_word2",
    "pair2_word1",
    "pair2_word2",
    "mean_rating",
  ] as const;
  return parseFile(data, path, async (bytes) =>
    (await readColumns(bytes, "ratings", names)).map((row) => {
      const rating = Number(row.mean_rating);
      if (Number.isNaN(rating)) throw new Error(`"${row.mean_rating}" is not a rating.`);
      return {
        left: [row.pair1_word1, row.pair1_word2],
        right: [row.pair2_word1, row.pair2_word2],
        rating,
      };
    }),
  );
}
