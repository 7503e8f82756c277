// A table as it begins, which says what kind it is. Its rows are then read one at a time.

import { itemSpec } from "../../tables/items.ts";
import type { Row, Table } from "../../tables/read.ts";
import { isComplete } from "../../tables/spec.ts";
import { nameKey } from "../../text/normalise.ts";
import { personColumns } from "./cells.ts";

const headRows = 1000;

/** The columns by which a row may name its question without spelling it out. */
export const namingColumns = ["item", "id", "question", "prompt", "stimulus"];

/** Qualtrics puts each column's question under its name, and in text files a row of IDs under that. */
function takeSubheads(head: Row[]): Map<string, string> | undefined {
  const ids = head
    .slice(0, 2)
    .findIndex(({ cells }) => [...cells.values()].some((cell) => cell.startsWith('{"ImportId"')));
  if (ids >= 0) return head.splice(0, ids + 1).at(-2)?.cells ?? new Map();
  return nameKey(head[0]?.cells.get("response_id") ?? "") === "responseid"
    ? head.shift()?.cells
    : undefined;
}

export function sheetOf(name: string, source: string, table: Table<Iterable<Row>>) {
  const rest = table.rows[Symbol.iterator]();
  const head: Row[] = [];
  for (let next = rest.next(); !next.done && head.push(next.value) < headRows; ) next = rest.next();
  const length = head.length;
  const texts = takeSubheads(head);
  const recoded = { cells: 0 };
  /** Qualtrics can write -99 for a question that was seen and not answered. */
  function withoutCodes(row: Row): Row {
    for (const [column, cell] of texts ? row.cells : []) {
      if (cell === "-99" && row.cells.delete(column)) recoded.cells++;
    }
    return row;
  }
  for (const row of head) withoutCodes(row);
  function* rows(): Generator<Row> {
    yield* head;
    for (let next = rest.next(); !next.done; next = rest.next()) yield withoutCodes(next.value);
  }
  const has = new Set(table.columns);
  const subject = has.has("object")
    ? undefined
    : table.columns.find((each) => /^subj(ect)?$/i.test(each));
  return {
    name,
    /** The table's fingerprint. */
    source,
    has,
    head,
    /** All of them, once. */
    rows: rows(),
    /** In an export of Qualtrics, each column's question. */
    texts,
    subheads: length - head.length,
    /** How many cells were emptied so far. */
    recoded,
    /** The column that identifies a person. */
    person: personColumns.find((each) => has.has(each)) ?? subject,
    hasItems: isComplete(itemSpec, table.columns),
    namesItems: namingColumns.some((each) => has.has(each)),
    isJsPsych: has.has("trial_type") && has.has("trial_index"),
  };
}

export type Sheet = ReturnType<typeof sheetOf>;
