// What the relations of a user's own pack are learned from.

import type { TrainingData } from "../engine/types.ts";
import { decodeText } from "../tables/read.ts";
import type { DataFolder } from "./folder.ts";
import { semevalFolder } from "./semeval.ts";
import { readPairs } from "./sources.ts";
import { loadRelations } from "./training.ts";

/** Lets users name SemEval's own folder, as well as one that holds it. */
const withSemeval = (folder: DataFolder): DataFolder => ({
  read: (path) => folder.read(path),
  async list(name) {
    const paths = await folder.list(name);
    return paths.length === 0 && name === semevalFolder ? folder.list("") : paths;
  },
});

/** The bundled relations, and SemEval's if `data` is given. `sources` is models/sources. */
export async function userPackSources(
  sources: DataFolder,
  data?: DataFolder,
): Promise<{ blocked: string; training: TrainingData }> {
  const relations = await loadRelations(data && withSemeval(data), sources);
  const negatives = (await readPairs(sources, "negatives.csv")).map(({ pair }) => pair);
  return {
    blocked: decodeText(await sources.read("blocked.txt")),
    training: { relations, negatives, groups: [], choices: [], analogies: [], withheld: [] },
  };
}
