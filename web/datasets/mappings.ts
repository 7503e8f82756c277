// Mapping problems with their intended answers: Turney's (2008), and our own.

import * as v from "valibot";
import type { Fact, StatedFact } from "../engine/mapping/types.ts";
import { parseFields } from "../formats/versioned.ts";
import { readJsonLines } from "../tables/mapping-problems.ts";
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

const stated = v.array(
  v.custom<StatedFact>((fact) => typeof fact === "string" || Array.isArray(fact)),
);
const storySchema = v.object({
  id: v.string(),
  facts: v.object({ source: stated, target: stated }),
  mapping: v.record(v.string(), v.string()),
  /** A source fact in the target's concepts, or its `factText`. */
  withheld: v.union([v.string(), v.custom<Fact>(Array.isArray)]),
});
export type Story = v.InferOutput<typeof storySchema>;

function readLines<Schema extends v.GenericSchema>(folder: DataFolder, path: string, each: Schema) {
  return parseFile(folder, path, (bytes) =>
    readJsonLines(bytes).map(({ place, value, error }) => {
      if (error) throw new Error(`${place}: ${error}`);
      return parseFields(each, value, place.toLowerCase());
    }),
  );
}

export async function readSolved(folder: DataFolder, path: string): Promise<SolvedProblem[]> {
  return (await readLines(folder, path, schema)).map(({ target_random, ...problem }) => ({
    ...problem,
    shuffled: target_random ?? problem.target.toSorted(),
  }));
}

export const readStories = (folder: DataFolder, path: string): Promise<Story[]> =>
  readLines(folder, path, storySchema);

/** Groups of relations that mean much the same. */
export async function readRewordings(sources: DataFolder): Promise<string[][]> {
  const path = "training/mappings-relations.jsonl";
  return (await readLines(sources, path, v.object({ same: words }))).map(({ same }) => same);
}

export async function readTurney(data: DataFolder): Promise<SolvedProblem[]> {
  const name = "relation_mapping_data.jsonl";
  const [path] = await needFiles(data, "turney2008-mapping", new RegExp(`/${name}$`), name);
  return readSolved(data, path);
}

export const readOwnMappings = (sources: DataFolder): Promise<SolvedProblem[]> =>
  readSolved(sources, "training/mappings.jsonl");
