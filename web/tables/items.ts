// Items: the table that `batch`, studies and puzzles share.

import { listOf } from "../text/list.ts";
import { type Row, readTable, type TableSpec } from "./read.ts";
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

export const itemSpec: TableSpec = {
  what: "items",
  columns: {
    ...{ a: [], b: [], c: [], relation: [], first: ["word1"], second: ["word2"] },
    ...{ options: ["choices"], answer: ["answers"], id: [], statement: [], category: [] },
    ...{ role: [], hint: ["hints"] },
  },
  required: [
    ["a", "b", "c"],
    ["a", "b", "options"],
    ["relation", "first"],
    ["relation", "second"],
  ],
};

function promptOf({ cells }: Row): Prompt {
  // People mark the word to be found with "?" or a blank line.
  const word = (column: string) => cells.get(column)?.replace(/^(\?+|_+)$/, "");
  const [a, b, c, first, second] = ["a", "b", "c", "first", "second"].map(word);
  const relation = cells.get("relation");
  if (a || b || c) {
    if (first || second) throw new Error("it fills both a, b, c and first, second");
    if (!a || !b) throw new Error(`column ${a ? "b" : "a"} is empty`);
    if (c) return { kind: "analogy", a, b, c };
    const options = listOf(cells.get("options"));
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

/** One row of a table read with `itemSpec`, as an item or as the reason why it is none. */
export function parseItem(row: Row): ItemRow {
  const { line, cells } = row;
  if (row.error) return { line, row, error: row.error };
  try {
    const item: Item = {
      prompt: promptOf(row),
      options: listOf(cells.get("options")),
      answers: listOf(cells.get("answer")),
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
    return { line, item };
  } catch (error) {
    return { line, row, error: `Row ${line}: ${(error as Error).message}.` };
  }
}

/** Every row in order. A bad row does not stop the others. */
export async function readItems(input: string | Uint8Array): Promise<ItemRow[]> {
  const { rows } = await readTable(input, itemSpec);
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
