// Mapping problems with their intended answers: Turney's (2008), and our own.

import * as v from "valibot";
import { parseFields } from "../formats/versioned.ts";
import { readMappingProblems } from "../tables/mapping-problems.ts";
import { type DataFolder, needFiles, parseFile } from "./folder.ts";

const words = v.array(v.string());
const schema = v.pipe(
  v.object({ id: v.string(), source: words, target: words, target_random: v.optional(words) }),
  v.check(({ source, target }) => source.length === target.length, "the lists differ in length"),
);

export interface SolvedProblem {
  id: string;
  source: string[];
  /** Each source concept's intended partner. */
  target: string[];
  /** The same in the order that a model gets them. */
  shuffled: string[];
}

function readSolved(folder: DataFolder, path: string): Promise<SolvedProblem[]> {
  return parseFile(folder, path, (bytes) =>
    readMappingProblems(bytes).map(({ place, fields, error }) => {
      if (error) throw new Error(`${place}: ${error}`);
      const { target_random, ...problem } = parseFields(schema, fields, place.toLowerCase());
      return { ...problem, shuffled: target_random ?? problem.target.toSorted() };
    }),
  );
}

export async function readTurney(data: DataFolder): Promise<SolvedProblem[]> {
  const name = "relation_mapping_data.jsonl";
  const [path] = await needFiles(data, "turney2008-mapping", new RegExp(`/${name}$`), name);
  return readSolved(data, path);
}

export const readOwnMappings = (sources: DataFolder): Promise<SolvedProblem[]> =>
  readSolved(sources, "training/mappings.jsonl");
