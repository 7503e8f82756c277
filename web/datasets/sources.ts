// The project's own, model-labelled training material in models/sources.

import type { Pair, PairGroup, RelationInfo } from "../engine/types.ts";
import type { CountedAnalogy } from "../predictions/counts.ts";
import { decodeText } from "../tables/read.ts";
import { readColumns } from "./columns.ts";
import { type DataFolder, findFiles, parseFile, parseLines } from "./folder.ts";
import { parsePair } from "./pairs.ts";

const spaced = (text: string): string => text.replaceAll("_", " ");

/** SemEval's codes start with a digit, ours with a letter. */
export async function readRelationInfos(sources: DataFolder): Promise<RelationInfo[]> {
  const infos: Omit<RelationInfo, "source">[] = await parseFile(
    sources,
    "relations.json",
    (bytes) => JSON.parse(decodeText(bytes)),
  );
  return infos.map((info) => ({ ...info, source: /^\d/.test(info.code) ? "semeval" : "relata" }));
}

/** The pairs of pairs.csv or negatives.csv, each with its relation where the file gives one. */
export async function readPairs(
  sources: DataFolder,
  file: string,
): Promise<{ relation?: string; pair: Pair }[]> {
  const rows = await parseFile(sources, file, (bytes) =>
    readColumns(bytes, "pairs", ["first", "second"], ["relation"]),
  );
  return rows.map(({ relation, first, second }) => ({ relation, pair: [first, second] }));
}

async function readTrainingLines<T>(
  sources: DataFolder,
  name: string,
  parse: (line: string) => T | undefined,
  folder = "training",
): Promise<T[]> {
  const paths = await findFiles(sources, folder, new RegExp(`/${name}-[^/]*\\.txt$`));
  return (await Promise.all(paths.map((path) => parseLines(sources, path, parse)))).flat();
}

function pairsIn(texts: string[]): Pair[] | undefined {
  const pairs = texts.map(spaced).map(parsePair);
  return pairs.every((pair) => pair !== undefined) ? pairs : undefined;
}

/**
 * Lines of `family.label first:second first:second …`. A label alone is its own family. In the
 * files of examples, the label is a named relation's code.
 */
export async function readGroups(sources: DataFolder): Promise<PairGroup[]> {
  const read = (name: string) =>
    readTrainingLines(sources, name, (line) => {
      const [label = "", ...texts] = line.split(/\s+/);
      const [family = "", code] = label.split(".");
      const pairs = pairsIn(texts);
      return pairs && { family, pairs, ...(name === "examples" && { relation: code }) };
    });
  return [...(await read("relations")), ...(await read("examples"))];
}

/** Lines of pairs: a stem, its key, then foils. Those in "tuning" train nothing. */
export function readChoices(sources: DataFolder, folder: "training" | "tuning"): Promise<Pair[][]> {
  return readTrainingLines(sources, "choices", (line) => pairsIn(line.split(/\s+/)), folder);
}

/** Lines of `a:b::c:answer,answer`, best answer first. They count as 4, 2, 1, 1 … responses. */
export function readAnalogies(
  sources: DataFolder,
  folder: "training" | "tuning",
): Promise<CountedAnalogy[]> {
  return readTrainingLines(
    sources,
    "analogies",
    (line) => {
      const [, a, b, c, answers] = /^([^:]+):([^:]+)::([^:]+):([^:]+)$/.exec(spaced(line)) ?? [];
      if (!a || !b || !c || !answers) return undefined;
      const texts = answers.split(",").flatMap((text) => text.trim() || []);
      return {
        a,
        b,
        c,
        responses: texts.map((text, at) => ({ text, count: Math.max(1, 4 >> at) })),
      };
    },
    folder,
  );
}
