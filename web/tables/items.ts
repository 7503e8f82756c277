// Items: the table that `batch`, studies and puzzles share.

import { listOf } from "../text/list.ts";
import { itemSpec } from "./item-spec.ts";
import { type ReadOptions, type Row, readTable, rowMessage } from "./read.ts";
import { writeTable } from "./write.ts";

export type Prompt =
  | { kind: "analogy"; a: string; b: string; c: string }
  /** `first` and `second` follow the relation's own order (bird:robin), whichever name is used. */
  | { kind: "relation"; relation: string; cue: string; missing: "first" | "second" }
  /** Which of the options, each written "x:y", is related as a:b is? */
  | { kind: "pair"; a: string; b: string };

export const roles = ["test", "practice", "check"] as const;

export interface Item {
  prompt: Prompt;
  options: string[];
  /** Accepted answers. */
  answers: string[];
  id?: string;
  /** Shared by a statement's two problems. */
  statement?: string;
  category?: string;
  role?: (typeof roles)[number];
  hint?: string;
  /** Other columns, passed through. */
  extra: Record<string, string>;
}

export type ItemRow = { line: number; item: Item } | { line: number; error: string; row: Row };

export { itemSpec };

/** People mark the word to be found with "?" or a blank line. */
const wordIn = ({ cells }: Row, column: string) => cells.get(column)?.replace(/^(\?+|_+)$/, "");

/** Whether a relation's name reads from its second word to its first, as "is a type of" does. */
export type IsConverse = (relation: string) => boolean;

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
const renamed = (sentence: string, from: string, to: string) =>
  sentence
    .replaceAll(`{${from}}`, `{${to}}`)
    .replaceAll(`{${capitalised(from)}}`, `{${capitalised(to)}}`);

/** A row of `subject,relation,object` as one of `relation,first,second`. Others stay as they are. */
export function inOwnOrder(row: Row, isConverse: IsConverse): Row {
  const relation = row.cells.get("relation");
  if (!relation || ["a", "b", "c", "first", "second"].some((name) => wordIn(row, name))) return row;
  const cells = new Map(row.cells);
  const own = isConverse(relation) ? ["second", "first"] : ["first", "second"];
  for (const [at, name] of ["subject", "object"].entries()) {
    const word = cells.get(name);
    cells.delete(name);
    if (word) cells.set(own[at] as string, word);
    const sentence = cells.get("sentence");
    if (sentence) cells.set("sentence", renamed(sentence, name, own[at] as string));
  }
  return { ...row, cells };
}

/** A cell's parts, also where pandas wrote a list: ['bird', 'nest']. */
function partsOf(cell = ""): string[] {
  const quotedPart = /'([^']*)'|"([^"]*)"/g;
  if (!/^\[[\s,]*\]$/.test(cell.replace(quotedPart, ""))) return listOf(cell);
  return [...cell.matchAll(quotedPart)].flatMap(([, single, double]) => listOf(single ?? double));
}

/** Foils in columns of their own stand beside the first answer. A key may be an option's letter. */
function choicesOf({ cells }: Row): Pick<Item, "options" | "answers"> {
  const [given, foils, keys] = ["options", "foils", "answer"].map((name) =>
    partsOf(cells.get(name)),
  );
  const [options = [], answers = []] = [given, keys];
  if (foils?.length) {
    return { options: [...new Set([...answers.slice(0, 1), ...options, ...foils])], answers };
  }
  const lettered = options.every((option) => option.length > 1);
  const optionAt = (key: string) =>
    lettered && /^[a-h]$/i.test(key) && options[key.toUpperCase().charCodeAt(0) - 65];
  return { options, answers: answers.map((key) => optionAt(key) || key) };
}

function promptOf(row: Row, options: string[]): Prompt {
  const { cells } = row;
  const [a, b, c, first, second] = ["a", "b", "c", "first", "second"].map((name) =>
    wordIn(row, name),
  );
  const relation = cells.get("relation");
  if (a || b || c) {
    if (first || second) throw new Error("it fills both a, b, c and first, second");
    if (!a || !b) throw new Error(`column ${a ? "b" : "a"} is empty`);
    if (c) return { kind: "analogy", a, b, c };
    if (options.length > 0 && options.every((option) => option.includes(":"))) {
      return { kind: "pair", a, b };
    }
    throw new Error('column c is empty, and there are no options of the form "robin:bird"');
  }
  if (!relation) throw new Error("it has neither a, b, c nor a relation");
  if (first && second) throw new Error("one of first and second must be left empty");
  if (first) return { kind: "relation", relation, cue: first, missing: "second" };
  if (second) return { kind: "relation", relation, cue: second, missing: "first" };
  throw new Error("first and second are both empty");
}

/** A row's cells as an item. The error is a clause, which `rowMessage` can give its place. */
export function itemOf(row: Row): Item {
  const { cells } = row;
  const choices = choicesOf(row);
  const item: Item = {
    prompt: promptOf(row, choices.options),
    ...choices,
    extra: Object.fromEntries(
      [...cells].filter(([name]) => !Object.hasOwn(itemSpec.columns, name)),
    ),
  };
  for (const name of ["id", "statement", "category", "hint"] as const) {
    if (cells.has(name)) item[name] = cells.get(name);
  }
  const role = cells.get("role");
  if (role) item.role = roles.find((each) => each === role.toLowerCase());
  if (role && !item.role) throw new Error(`the role "${role}" is not test, practice or check`);
  return item;
}

/** Options may be counted from 0 or from 1, so a number cannot stand for one. */
function checkKey({ options, answers }: Item): void {
  const isNumber = (text: string) => /^\d+$/.test(text);
  if (options.length === 0 || options.some(isNumber) || !answers.some(isNumber)) return;
  throw new Error(
    `its answer “${answers.find(isNumber)}” is not among its options. Write the option itself, or its letter`,
  );
}

/** One row of a table read with `itemSpec`, as an item or as the reason why it is none. */
export function parseItem(row: Row): ItemRow {
  const { line } = row;
  if (row.error) return { line, row, error: row.error };
  try {
    const item = itemOf(row);
    checkKey(item);
    return { line, item };
  } catch (error) {
    return { line, row, error: rowMessage(row, error as Error) };
  }
}

/** Every row in order. A bad row does not stop the others. */
export async function readItems(
  input: string | Uint8Array,
  options?: ReadOptions,
): Promise<ItemRow[]> {
  const { rows } = await readTable(input, itemSpec, options);
  if (rows.length === 0) throw new Error("The table has a header but no items.");
  return rows.map(parseItem);
}

/** An item's filled cells, by column. */
export function itemCells({
  prompt,
  options,
  answers,
  extra,
  ...labels
}: Item): Map<string, string> {
  const { kind: _, ...words } = prompt;
  const cells: Record<string, string | undefined> = {
    ...(prompt.kind === "relation"
      ? { relation: prompt.relation, [prompt.missing === "first" ? "second" : "first"]: prompt.cue }
      : words),
    options: options.join("|"),
    answer: answers.join("|"),
    ...labels,
    ...extra,
  };
  return new Map(
    Object.entries(cells).filter((cell): cell is [string, string] => Boolean(cell[1])),
  );
}

export function writeItems(items: Item[]): string {
  const rows = items.map(itemCells);
  const used = new Set(rows.flatMap((row) => [...row.keys()]));
  if (used.has("relation")) used.add("first").add("second");
  const columns = [...new Set([...Object.keys(itemSpec.columns), ...used])].filter((name) =>
    used.has(name),
  );
  return writeTable(
    columns,
    rows.map((row) => columns.map((name) => row.get(name))),
  );
}
