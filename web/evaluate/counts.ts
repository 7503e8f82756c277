// Counted responses, and the wide table in which Peterson, Chen and Griffiths publish them.

import { readTable, type TableSpec } from "../items/table.ts";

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
export const byCount = (x: Count, y: Count): number =>
  y.count - x.count || Number(x.text > y.text) - Number(x.text < y.text);

/** All responses that share the highest count. */
export function commonest(responses: Count[]): string[] {
  const most = responses.reduce((most, { count }) => Math.max(most, count), 0);
  return responses.filter(({ count }) => count === most).map(({ text }) => text);
}

const promptColumns = ["prompt_w1", "prompt_w2", "prompt_w3"];

const promptSpec: TableSpec = {
  what: "response counts",
  columns: Object.fromEntries(promptColumns.map((name) => [name, []])),
  required: [promptColumns],
};

/** Reads a table with the prompt's words in three columns, then one column for each response. */
export async function readWideCounts(input: string | Uint8Array): Promise<CountedAnalogy[]> {
  const { rows } = await readTable(input, promptSpec);
  return rows.map(({ line, cells, error }) => {
    if (error) throw new Error(error);
    const [a, b, c] = promptColumns.map((name) => cells.get(name));
    if (!a || !b || !c) throw new Error(`Row ${line} lacks one of its three prompt words.`);
    const responses: Count[] = [];
    for (const [text, cell] of cells) {
      // "15,0" is how a spreadsheet with a decimal comma saves "15.0".
      const count = /^\d+([.,]0+)?$/.test(cell) ? Number.parseInt(cell, 10) : undefined;
      if (promptColumns.includes(text) || (text === "prompt" && count === undefined)) continue;
      if (count === undefined) {
        throw new Error(`Row ${line}, column "${text}": "${cell}" is not a count.`);
      }
      if (count > 0) responses.push({ text, count });
    }
    return { a, b, c, responses: responses.sort(byCount) };
  });
}
