// A study's items from a table: the shared item table, plus `sentence`, and whole statements.

import { parseFields } from "../formats/versioned.ts";
import { inOwnOrder, itemCells, itemOf, itemSpec, writeItems } from "../tables/items.ts";
import { type ReadOptions, type Row, readTable, rowMessage } from "../tables/read.ts";
import { listOf } from "../text/list.ts";
import { pairStatements } from "./lists.ts";
import { itemProblem } from "./publish.ts";
import { fillSentence } from "./sentence.ts";
import { studyLimits } from "./settings.ts";
import { itemKey, itemText, type StudyItem, studyItemSchema } from "./study.ts";
import { kindNames, kindOf } from "./trials/index.ts";

/** A relation's sentence, holding {first} and {second}. Throws if there is no such relation. */
export type SentenceOf = (relation: string) => string;

const spec = {
  ...itemSpec,
  columns: { ...itemSpec.columns, sentence: [], trial_kind: [], expected: [] },
};

/** The row's kind of trial, if it names one. */
function kindIn({ cells }: Row): StudyItem["kind"] | undefined {
  const cell = cells.get("trial_kind");
  const kind = kindNames.find((name) => name === cell?.toLowerCase());
  if (cell && !kind) throw new Error(`the trial_kind "${cell}" is none of ${kindNames.join(", ")}`);
  return kind;
}

function isComplete(row: Row): boolean {
  const kind = kindIn(row);
  return Boolean(kind && kindOf({ kind }).complete);
}

/** A complete item is the problem that its last word answers. */
function asProblem(row: Row): Row {
  const second = row.cells.get("second");
  if (!second || !row.cells.has("first")) return row;
  const cells = new Map(row.cells).set("answer", second);
  cells.delete("second");
  return { ...row, cells };
}

const verdictOf = (cell: string): string =>
  cell
    .toLowerCase()
    .replace(/^(yes|true)$/, "valid")
    .replace(/^(no|false|not valid)$/, "invalid");

/** A relation row with both words is a statement, and gives a problem for each word. */
export function problemRows(row: Row): Row[] {
  if (isComplete(row)) return [asProblem(row)];
  const { cells } = row;
  const [first, second] = ["first", "second"].map((name) =>
    cells.get(name)?.replace(/^[?_]+$/, ""),
  );
  if (!first || !second || !cells.has("relation")) return [row];
  const sentence = cells.get("sentence");
  if (sentence && !(/\{first\}/i.test(sentence) && /\{second\}/i.test(sentence))) {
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
  const isConverse = (relation: string) => {
    try {
      return /\{second\}.*\{first\}/.test(sentenceOf(relation));
    } catch {
      // A relation of one's own reads from first to second.
      return false;
    }
  };
  return problemRows(inOwnOrder(row, isConverse)).map((each) => {
    const parsed = itemOf(each);
    const { sentence: own, trial_kind: _, ...extra } = parsed.extra;
    const kind = kindIn(each);
    const fields = { ...parsed, ...(kind && { kind }), extra } as Partial<StudyItem>;
    if (isComplete(each)) {
      const { expected, ...rest } = extra;
      const [candidate, ...others] = parsed.answers;
      if (others.length > 0) throw new Error("it shows one last word, and has several");
      Object.assign(fields, { candidate, answers: listOf(expected).map(verdictOf), extra: rest });
    }
    const { prompt } = parsed;
    const template = own ?? (prompt.kind === "relation" ? sentenceOf(prompt.relation) : undefined);
    if (template) fields.sentence = fillSentence(template, { prompt, candidate: fields.candidate });
    const item = parseFields(studyItemSchema, fields, "item");
    const problem = itemProblem(item);
    if (problem) throw new Error(problem);
    return item;
  });
}

/** Reads text or a file's bytes. A bad row is named and the others are kept. */
export async function importItems(
  input: string | Uint8Array,
  sentenceOf: SentenceOf,
  options?: ReadOptions,
): Promise<{ items: StudyItem[]; errors: string[] }> {
  const { rows } = await readTable(input, spec, options);
  if (rows.length === 0) throw new Error("The table has a header but no items.");
  if (rows.length > studyLimits.items) {
    throw new Error(
      `The table has ${rows.length} rows; a study holds up to ${studyLimits.items} items.`,
    );
  }
  const errors: string[] = [];
  const lines = new Map<string, number>();
  const items = rows.flatMap((row) => {
    if (row.error) {
      errors.push(row.error);
      return [];
    }
    try {
      const own = itemsOfRow(row, sentenceOf);
      for (const item of own) {
        const line = lines.get(itemKey(item));
        if (line) throw new Error(`“${itemText(item, {})}” is in row ${line} already`);
      }
      for (const item of own) lines.set(itemKey(item), row.line);
      return own;
    } catch (error) {
      errors.push(rowMessage(row, error as Error));
      return [];
    }
  });
  return { items: pairStatements(items), errors };
}

/** An item as a row of the table, with its sentence as `sentence`. */
function tableItem({ kind, candidate, sentence = "", ...item }: StudyItem) {
  const named = kind === parseFields(studyItemSchema, item, "item").kind ? "" : kind;
  const extra = { sentence, trial_kind: named, ...item.extra };
  if (!candidate) return { ...item, extra };
  const whole = { ...extra, expected: item.answers.join("|") };
  return item.prompt.kind === "relation"
    ? { ...item, answers: [], extra: { [item.prompt.missing]: candidate, ...whole } }
    : { ...item, answers: [candidate], extra: whole };
}

export const cellsOfItem = (item: StudyItem): Map<string, string> => itemCells(tableItem(item));

/** A table that `importItems` and `relata batch` read. */
export const exportItems = (items: StudyItem[]): string => writeItems(items.map(tableItem));
