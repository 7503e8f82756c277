// A study's items from a table: the shared item table, plus `sentence`, and whole statements.

import { parseFields } from "../formats/versioned.ts";
import { itemSpec, parseItem, writeItems } from "../tables/items.ts";
import { type Row, readTable } from "../tables/read.ts";
import { pairStatements } from "./lists.ts";
import { itemProblem } from "./publish.ts";
import { studyLimits } from "./settings.ts";
import { itemKey, itemText, type StudyItem, studyItemSchema } from "./study.ts";
import { fill } from "./wording.ts";

/** A relation's sentence, holding {first} and {second}. Throws if there is no such relation. */
export type SentenceOf = (relation: string) => string;

const spec = { ...itemSpec, columns: { ...itemSpec.columns, sentence: [] } };
const blank = "___";

function sentenceFor(
  { prompt, options }: Pick<StudyItem, "prompt" | "options">,
  own: string | undefined,
  sentenceOf: SentenceOf,
): string | undefined {
  const template = own ?? (prompt.kind === "relation" ? sentenceOf(prompt.relation) : undefined);
  if (template === undefined) return undefined;
  const words =
    prompt.kind === "relation"
      ? { first: prompt.cue, second: prompt.cue, [prompt.missing]: blank }
      : prompt;
  const sentence = fill(template, words).replace(/_{2,}/g, blank);
  if (options.length === 0 && !sentence.includes(blank))
    throw new Error("its sentence has no blank (___)");
  return sentence;
}

/** A relation row with both words is a statement, and gives a problem for each word. */
export function problemRows(row: Row): Row[] {
  const { cells } = row;
  const [first, second] = ["first", "second"].map((name) =>
    cells.get(name)?.replace(/^[?_]+$/, ""),
  );
  if (!first || !second || !cells.has("relation")) return [row];
  const sentence = cells.get("sentence");
  if (sentence && !(sentence.includes("{first}") && sentence.includes("{second}"))) {
    throw new Error("with both words given, its sentence needs {first} and {second}");
  }
  if (
    cells.has("answer") ||
    cells.has("options") ||
    (cells.get("role") ?? "test").toLowerCase() !== "test"
  ) {
    throw new Error(
      "with an answer, options or a role, one of first and second must be left empty",
    );
  }
  return Object.entries({ second, first }).map(([missing, answer]) => {
    const half = new Map(cells).set("answer", answer);
    half.delete(missing);
    if (cells.has("id")) half.set("id", `${cells.get("id")}-${missing}`);
    return { ...row, cells: half };
  });
}

/** The one or two items of a row. The error is a clause to follow "Row 3:". */
export function itemsOfRow(row: Row, sentenceOf: SentenceOf): StudyItem[] {
  return problemRows(row).map((each) => {
    const parsed = parseItem(each);
    if ("error" in parsed) throw new Error(parsed.error.replace(/^Row \d+:? /, ""));
    const { sentence: own, ...extra } = parsed.item.extra;
    const sentence = sentenceFor(parsed.item, own, sentenceOf);
    const item = parseFields(
      studyItemSchema,
      { ...parsed.item, extra, ...(sentence && { sentence }) },
      "item",
    );
    const problem = itemProblem(item);
    if (problem) throw new Error(problem);
    return item;
  });
}

/** Reads text or a file's bytes. A bad row is named and the others are kept. */
export async function importItems(
  input: string | Uint8Array,
  sentenceOf: SentenceOf,
): Promise<{ items: StudyItem[]; errors: string[] }> {
  const { rows } = await readTable(input, spec);
  if (rows.length === 0) throw new Error("The table has a header but no items.");
  if (rows.length > studyLimits.items) {
    throw new Error(
      `The table has ${rows.length} rows; a study holds up to ${studyLimits.items} items.`,
    );
  }
  const errors: string[] = [];
  const lines = new Map<string, number>();
  const items = rows.flatMap((row) => {
    try {
      const own = itemsOfRow(row, sentenceOf);
      for (const item of own) {
        const line = lines.get(itemKey(item));
        if (line) throw new Error(`“${itemText(item, {})}” is in row ${line} already`);
      }
      for (const item of own) lines.set(itemKey(item), row.line);
      return own;
    } catch (error) {
      errors.push(`Row ${row.line}: ${(error as Error).message.replace(/([^.?])$/, "$1.")}`);
      return [];
    }
  });
  return { items: pairStatements(items), errors };
}

/** A corrected table can be imported again: an item that is there already is updated in place. */
export function withImported(items: StudyItem[], imported: StudyItem[]): StudyItem[] {
  const fresh = new Map(imported.map((item) => [itemKey(item), item]));
  const known = new Set(items.map(itemKey));
  return [
    ...items.map((item) => fresh.get(itemKey(item)) ?? item),
    ...imported.filter((item) => !known.has(itemKey(item))),
  ];
}

/** A table that `importItems` and `relata batch` read. */
export function exportItems(items: StudyItem[]): string {
  return writeItems(
    items.map(({ sentence = "", ...item }) => ({ ...item, extra: { sentence, ...item.extra } })),
  );
}
