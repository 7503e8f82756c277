// Taught relations as users bring them (a table, or typed pairs) and as Relata saves them.

import * as v from "valibot";
import { formatFields, parseFormat } from "../formats/versioned.ts";
import { nameKey } from "../text/normalise.ts";
import { decodeText, readTable, type TableSpec } from "./read.ts";
import type { Cell } from "./write.ts";

export const taughtLimits = { relations: 500, letters: 200 };

const known = { format: "relata-relations", version: 1 } as const;
const text = v.pipe(v.string(), v.maxLength(taughtLimits.letters));
const word = v.pipe(text, v.nonEmpty());
const pairs = v.array(v.tuple([word, word]));
// Braces mark the blanks in a relation's sentence.
const phrase = v.pipe(text, v.regex(/^[^{}]*$/, "a name may not hold { or }"));

const relationSchema = v.object({
  name: v.pipe(phrase, v.nonEmpty()),
  converse: phrase,
  pairs,
  counterExamples: pairs,
});
const schema = v.object({
  ...formatFields(known),
  relations: v.pipe(v.array(relationSchema), v.maxLength(taughtLimits.relations)),
});

type Taught = v.InferOutput<typeof relationSchema>;
type Pair = Taught["pairs"][number];

const checked = (file: unknown): Taught[] =>
  parseFormat(schema, known, file, "list of taught relations").relations;

export function writeTaught(relations: Taught[]): string {
  return JSON.stringify({ ...known, relations: checked({ ...known, relations }) });
}

export function parseTaught(json: string): Taught[] {
  let file: unknown;
  try {
    file = JSON.parse(json);
  } catch {
    throw new Error("This list of taught relations is cut short or is not JSON.");
  }
  return checked(file);
}

const spec: TableSpec = {
  what: "example pairs",
  columns: {
    relation: ["name"],
    first: ["word1"],
    second: ["word2"],
    counter: ["counter-example"],
    converse: [],
  },
  required: [["relation", "first", "second"]],
};

function isCounter(mark: string, line: number): boolean {
  if (/^(yes|y|true|1|x)$/i.test(mark)) return true;
  if (/^(no|n|false|0|)$/i.test(mark)) return false;
  throw new Error(`Row ${line} has "${mark}" under "counter". Write yes, or leave it empty.`);
}

/** A table of `relation,first,second`, or a saved list. */
export async function readTaught(bytes: Uint8Array): Promise<Taught[]> {
  const start = new TextDecoder().decode(bytes.subarray(0, 100));
  if (/^\s*\{/.test(start)) return parseTaught(decodeText(bytes));
  const relations = new Map<string, Taught>();
  for (const { line, cells, error } of (await readTable(bytes, spec)).rows) {
    if (error) throw new Error(error);
    const cell = (column: string): string => {
      const value = cells.get(column);
      if (!value) throw new Error(`Row ${line} has nothing under "${column}".`);
      if (value.length <= taughtLimits.letters) return value;
      throw new Error(
        `Row ${line} has more than ${taughtLimits.letters} letters under "${column}".`,
      );
    };
    const name = cell("relation");
    const fresh: Taught = { name, converse: "", pairs: [], counterExamples: [] };
    const relation = relations.get(nameKey(name)) ?? fresh;
    relations.set(nameKey(name), relation);
    relation.converse ||= cells.get("converse") ?? "";
    const counter = isCounter(cells.get("counter") ?? "", line);
    relation[counter ? "counterExamples" : "pairs"].push([cell("first"), cell("second")]);
  }
  if (relations.size === 0) throw new Error("The table has no example pairs.");
  if (relations.size > taughtLimits.relations) {
    throw new Error(`The table has more than the limit of ${taughtLimits.relations} relations.`);
  }
  return checked({ ...known, relations: [...relations.values()] });
}

/** The table that `readTaught` reads. */
export function taughtTable(relations: Taught[]): { columns: string[]; rows: Cell[][] } {
  const rows = relations.flatMap(({ name, converse, pairs, counterExamples }) => [
    ...pairs.map((pair) => [name, ...pair, "", converse]),
    ...counterExamples.map((pair) => [name, ...pair, "yes", converse]),
  ]);
  return { columns: Object.keys(spec.columns), rows };
}

/** A pair a line. A tab, colon, comma, semicolon or arrow parts its words, or else a space. */
export function parsePairLines(typed: string): Pair[] {
  return typed.split(/\r\n?|\n/).flatMap((raw, index): Pair[] => {
    const line = raw.trim();
    if (!line) return [];
    const [first, second] =
      [/\t+/, / : /, /[:：]/, /->|→/, /[,;，、；،]/, / [-–] /, /\s+/]
        .map((separator) => line.split(separator).map((part) => part.trim()))
        .find((parts) => parts.length > 1)
        ?.filter((_, __, parts) => parts.length === 2) ?? [];
    if (first && second) return [[first, second]];
    throw new Error(`Line ${index + 1} (“${line}”) is not one pair, such as “bee : hive”.`);
  });
}

export const pairLines = (pairs: Pair[]): string =>
  pairs.map((pair) => pair.join(" : ")).join("\n");
