// Taught relations as users bring them (a table, or typed pairs) and as Relata saves them.

import * as v from "valibot";
import { formatFields, parseFormat } from "../formats/versioned.ts";
import { nameKey } from "../text/normalise.ts";
import { decodeText, inSheet, type ReadOptions, readTable } from "./read.ts";
import { counted, quoted } from "./reading.ts";
import { alternatives, factLayouts, factShapes, rowsOfWidth, sectionRows } from "./shapes.ts";
import type { Shape, TableSpec } from "./spec.ts";
import type { Cell } from "./write.ts";

export const taughtLimits = { relations: 500, pairs: 500, letters: 200 };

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

/** Each analogy gives two pairs, and a list repeats them many times. */
const analogies: Shape = (all, name, separator) => {
  const lines = sectionRows(all, separator) ?? rowsOfWidth(all, 4);
  const seen = new Set<string>();
  const rows = lines?.flatMap(
    ({ line, cells: [a = "", b = "", c = "", d = "", section, ...more] }) =>
      [
        [a, b],
        [c, d],
      ].flatMap((pair) => {
        const cells = [section || name, ...pair, ...more];
        return seen.size < seen.add(cells.join("\t")).size ? { line, cells } : [];
      }),
  );
  return rows && { form: "the pairs of analogies", columns: ["relation", "first", "second"], rows };
};

const spec: TableSpec = {
  what: "example pairs",
  columns: {
    relation: ["name", "predicate"],
    first: ["word1"],
    second: ["word2"],
    counter: ["counter-example"],
    converse: [],
  },
  layouts: factLayouts(["first", "relation", "second"]),
  required: [
    ["relation", "first", "second"],
    ["first", "second"],
  ],
  shapes: [analogies, ...factShapes(["first", "relation", "second"])],
};

function isCounter(mark: string, line: number): boolean {
  if (/^(yes|y|true|1|x)$/i.test(mark)) return true;
  if (/^(no|n|false|0|)$/i.test(mark)) return false;
  throw new Error(`Row ${line} has "${mark}" under "counter". Write yes, or leave it empty.`);
}

/** Evenly spread, since a large file is often sorted. */
const sampled = (all: Pair[], count: number): Pair[] =>
  all.length <= count
    ? all
    : Array.from({ length: count }, (_, at) => all[Math.floor((at * all.length) / count)] as Pair);

/** Brings a relation within the limit, and says so. */
function withinLimit(relation: Taught, notes: string[]): Taught {
  const { name, pairs, counterExamples } = relation;
  const size = pairs.length + counterExamples.length;
  if (size <= taughtLimits.pairs) return relation;
  notes.push(
    `${quoted([name])} has ${counted(size, "pair")}. Took an even sample of ${taughtLimits.pairs}.`,
  );
  const against = sampled(
    counterExamples,
    Math.floor((taughtLimits.pairs * counterExamples.length) / size),
  );
  return {
    ...relation,
    pairs: sampled(pairs, taughtLimits.pairs - against.length),
    counterExamples: against,
  };
}

/** Pairs or triples in any form that the reader knows, or a saved list. */
export async function readTaught(bytes: Uint8Array, options: ReadOptions = {}): Promise<Taught[]> {
  const start = new TextDecoder().decode(bytes.subarray(0, 2000));
  if (/^\s*\{/.test(start) && /"(format|relations)"\s*:/.test(start))
    return parseTaught(decodeText(bytes));
  const { columns, rows, reading } = await readTable(bytes, spec, options);
  const ofFile = columns.includes("relation")
    ? undefined
    : options.name?.replace(/^.*[\\/]|\.\w+$/g, "");
  const relations = new Map<string, Taught>();
  let shortened = 0;
  for (const row of rows) {
    const { line, cells, error } = row;
    if (error) throw new Error(error);
    const cell = (column: string): string => {
      const given =
        cells.get(column) ?? (column === "relation" ? ofFile && (row.sheet ?? ofFile) : "");
      const [value, other] = column === "second" ? alternatives(given ?? "") : [given];
      if (other) shortened++;
      if (!value) throw new Error(`Row ${line} has nothing under "${column}"${inSheet(row)}.`);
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
  const { notes } = reading;
  if (ofFile) notes.push("No column names the relation, so the file or sheet does.");
  if (shortened > 0)
    notes.push(`Of words parted by “/”, took the first, in ${counted(shortened, "row")}.`);
  return checked({
    ...known,
    relations: [...relations.values()].map((each) => withinLimit(each, notes)),
  });
}

/** The table that `readTaught` reads. */
export function taughtTable(relations: Taught[]): { columns: string[]; rows: Cell[][] } {
  const rows = relations.flatMap(({ name, converse, pairs, counterExamples }) => [
    ...pairs.map((pair) => [name, ...pair, "", converse]),
    ...counterExamples.map((pair) => [name, ...pair, "yes", converse]),
  ]);
  return { columns: Object.keys(spec.columns), rows };
}

// In "1. : one" the number is a word.
const bullet = /^(\(?\d+[.)]\s*(?=\p{L})|(\(?\d+[.)]|[-*•–])\s+(?![\s:]))/u;

/**
 * A pair a line, which may be numbered or have a bullet. A tab, colon, comma, semicolon, arrow or
 * dash parts its words, or else a space, or else a hyphen.
 */
export function parsePairLines(typed: string): Pair[] {
  return typed.split(/\r\n?|\n/).flatMap((raw, index): Pair[] => {
    const line = raw.trim();
    if (!line) return [];
    const bare = line.replace(bullet, "");
    const [first, second] =
      [/\t+/, / : /, /[:：]/, /[-=]+>|→/, /[,;，、；،]/, / [-–—/=] /, /\s+/, /[-–—/]/]
        .map((separator) => bare.split(separator).map((part) => part.trim()))
        .find((parts) => parts.length > 1)
        ?.filter((_, __, parts) => parts.length === 2) ?? [];
    if (first && second) return [[first, second]];
    throw new Error(`Line ${index + 1} (“${line}”) is not one pair, such as “bee : hive”.`);
  });
}

export const pairLines = (pairs: Pair[]): string =>
  pairs.map((pair) => pair.join(" : ").replace(bullet, "- $&")).join("\n");
