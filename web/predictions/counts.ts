// Counted responses, and the wide table in which Peterson, Chen and Griffiths publish them.

import { readTable, type Table, type TableSpec } from "../tables/read.ts";
import { wordKey } from "../text/normalise.ts";

export interface Count {
  text: string;
  count: number;
}

export interface CountedAnalogy {
  a: string;
  b: string;
  c: string;
  /** Commonest first. */
  responses: Count[];
}

/** Commonest first; equal counts in code-point order, so that the input's order has no effect. */
const byCount = (x: Count, y: Count): number =>
  y.count - x.count || Number(x.text > y.text) - Number(x.text < y.text);

/** All responses that share the highest count. */
export function commonest(responses: Count[]): string[] {
  const most = responses.reduce((most, { count }) => Math.max(most, count), 0);
  return responses.filter(({ count }) => count === most).map(({ text }) => text);
}

export function addCount(counts: Map<string, number>, text: string, count: number): void {
  counts.set(text, (counts.get(text) ?? 0) + count);
}

export const sortedCounts = (counts: Map<string, number>): Count[] =>
  Array.from(counts, ([text, count]) => ({ text, count })).sort(byCount);

/** For one cell. The split halves draw people one by one, so a count needs a bound. */
const mostPeople = 1_000_000;

export const notACount = (cell: string): string =>
  `"${cell}" is not a count (a whole number up to ${mostPeople}).`;

/**
 * Peterson's files write "15.0", which a spreadsheet may save as "15,0" or "1.50E+01". Three
 * digits after a separator could be thousands or decimals, so they are refused.
 */
export function parseCount(cell: string): number | undefined {
  const text = cell.normalize("NFKC");
  if (!/^\d+([.,]\d{1,2}|([.,]\d+)?e\+?\d+)?$/i.test(text)) return undefined;
  const count = Number(text.replace(",", "."));
  return Number.isInteger(count) && count <= mostPeople ? count : undefined;
}

export const promptColumns = ["prompt_w1", "prompt_w2", "prompt_w3"];

export const wideSpec: TableSpec = {
  what: "response counts",
  columns: Object.fromEntries(promptColumns.map((name) => [name, []])),
  required: [promptColumns],
};

/** A table with the prompt's words in three columns, then one column for each response. */
export function wideCounts({ rows }: Table): CountedAnalogy[] {
  return rows.map(({ line, cells, error }) => {
    if (error) throw new Error(error);
    const [a, b, c] = promptColumns.map((name) => cells.get(name));
    if (!a || !b || !c) throw new Error(`Row ${line} lacks one of its three prompt words.`);
    const counts = new Map<string, number>();
    for (const [text, cell] of cells) {
      if (promptColumns.includes(text)) continue;
      const count = parseCount(cell);
      if (count) addCount(counts, wordKey(text), count);
      else if (count === undefined && wordKey(text) !== "prompt") {
        throw new Error(`Row ${line}, column "${text}": ${notACount(cell)}`);
      }
    }
    return { a, b, c, responses: sortedCounts(counts) };
  });
}

export async function readWideCounts(input: string | Uint8Array): Promise<CountedAnalogy[]> {
  return wideCounts(await readTable(input, wideSpec));
}
