// Sorts the files that a researcher brings by what they hold.

import {
  notACount,
  parseCount,
  promptColumns,
  wideCounts,
  wideSpec,
} from "../predictions/counts.ts";
import { isPredictions, readPredictions } from "../predictions/predictions.ts";
import type { Predictor } from "../predictions/predictor.ts";
import { type Item, itemSpec, type Prompt, parseItem } from "../tables/items.ts";
import { NoHeader, type Row, readTable, type Table, type TableSpec } from "../tables/read.ts";
import { responseKey } from "../text/normalise.ts";
import type { Labels, Merge, ResponseFormat, Run, Study } from "./types.ts";

/** A response from a table, where there is no run to judge. */
export interface TableResponse {
  item: Labels & { options: string[]; text?: string };
  raw: string;
  normalised: string;
  count: number;
  /** Of a row that an earlier analysis exported. */
  run?: string;
  trial?: string;
  participant?: string;
  simulated?: boolean;
}

/** What one file held. */
export interface Contents {
  runs?: Run[];
  studies?: Study[];
  responses?: TableResponse[];
  labels?: Labels[];
  merges?: (Merge & { accepted: boolean })[];
  /** The recruiter's list of participant IDs. */
  roster?: string[];
  predictors?: Predictor[];
  /** What was skipped and why, each naming the file. */
  problems?: string[];
}

const otherTables: TableSpec = {
  what: "responses",
  columns: {
    ...itemSpec.columns,
    ...{
      response: [],
      count: ["counts", "frequency", "freq"],
      participant: ["participant id", "prolific pid"],
    },
    ...{ prompt: [], from: [], to: [], accept: [], included: [], simulated: [] },
  },
  required: [...itemSpec.required, ["prompt", "from", "to"], ["participant"]],
};

async function tableOf(bytes: Uint8Array, spec: TableSpec): Promise<Table | undefined> {
  try {
    return await readTable(bytes, spec);
  } catch (error) {
    if (error instanceof NoHeader) return undefined;
    throw error;
  }
}

function yesOrNo({ line, cells }: Row, column: string): boolean | undefined {
  const cell = cells.get(column);
  if (cell === undefined) return undefined;
  if (/^(yes|y|x|true|1)$/i.test(cell)) return true;
  if (/^(no|n|false|0)$/i.test(cell)) return false;
  throw new Error(`Row ${line}, column "${column}": "${cell}" is neither yes nor no.`);
}

function itemOf(row: Row): Item {
  const parsed = parseItem(row);
  if ("error" in parsed) throw new Error(parsed.error);
  return parsed.item;
}

function fromWide(table: Table): Contents {
  const [label, ...others] = table.columns.filter((name) => !promptColumns.includes(name));
  if (others.length === 0 && /^(distance|category)$/i.test(label ?? "")) {
    const labels = table.rows.map(({ cells }) => {
      const [a = "", b = "", c = ""] = promptColumns.map((name) => cells.get(name));
      const prompt: Prompt = { kind: "analogy", a, b, c };
      return { prompt, answers: [], category: cells.get(label ?? "") };
    });
    return { labels };
  }
  const responses = wideCounts(table).flatMap(({ responses, ...words }) => {
    const item = { prompt: { kind: "analogy", ...words } as const, answers: [], options: [] };
    // An item that nobody answered is still an item.
    const counts = responses.length > 0 ? responses : [{ text: "", count: 0 }];
    return counts.map(({ text, count }) => ({ item, raw: text, normalised: text, count }));
  });
  return { responses };
}

function responseOf(row: Row, columns: string[], _format: ResponseFormat): TableResponse | [] {
  const { line, cells } = row;
  const { extra: _, ...item } = itemOf(row);
  if ((item.role ?? "test") !== "test" || yesOrNo(row, "included") === false) return [];
  const cell = columns.includes("count") ? (cells.get("count") ?? "") : "1";
  const count = parseCount(cell);
  if (count === undefined) throw new Error(`Row ${line}: ${notACount(cell)}`);
  const raw = cells.get("response") ?? "";
  return {
    item: { ...item, text: cells.get("prompt") },
    raw,
    normalised: responseKey(raw),
    count,
    // Other tables may number each person's runs and trials from 1.
    ...(columns.includes("normalised") && { run: cells.get("run"), trial: cells.get("trial") }),
    participant: cells.get("participant"),
    simulated: yesOrNo(row, "simulated"),
  };
}

/** The table that a study was built from will do, and as there a bad row does not stop the others. */
function fromItems(name: string, rows: Row[], format: ResponseFormat): Contents {
  const problems: string[] = [];
  const labels = rows.flatMap((row) => {
    try {
      return format.problemRows(row).map(itemOf);
    } catch (error) {
      const cause = (error as Error).message.replace(/^Row \d+:? |\.$/g, "");
      problems.push(`${name}, row ${row.line}: ${cause}.`);
      return [];
    }
  });
  return { labels: format.pairStatements(labels), problems };
}

function fromOther(
  file: string,
  { columns, rows }: Table,
  format: ResponseFormat,
): Contents | undefined {
  const has = (names: string[]) => names.every((name) => columns.includes(name));
  if (has(["prompt", "from", "to"])) {
    const merges = rows.map((row) => {
      const [prompt, from, to] = ["prompt", "from", "to"].map((name) => row.cells.get(name));
      if (!prompt || !from || !to) throw new Error(`Row ${row.line} needs prompt, from and to.`);
      const accepted = yesOrNo(row, "accept") ?? !has(["accept"]);
      return { prompt, from: responseKey(from), to: responseKey(to), accepted };
    });
    return { merges };
  }
  if (itemSpec.required.some(has)) {
    if (!has(["response"])) {
      if (!has(["participant"]) && !has(["count"])) return fromItems(file, rows, format);
      throw new Error('It seems to hold responses. Name their column "response".');
    }
    if (columns.some((name) => /^n$/i.test(name)) && !has(["count"]) && !has(["participant"])) {
      throw new Error(
        'If the column "n" says how many people gave each response, name it "count". If not, give it another name.',
      );
    }
    return { responses: rows.flatMap((row) => responseOf(row, columns, format)) };
  }
  if (has(["response"])) return undefined;
  return { roster: rows.flatMap(({ cells }) => cells.get("participant") ?? []) };
}

async function recognise(name: string, bytes: Uint8Array, format: ResponseFormat) {
  if (isPredictions(bytes)) return { predictors: [readPredictions(bytes)] };
  const stored = await format.readResponses(name, bytes);
  if (stored) return stored;
  const wide = await tableOf(bytes, wideSpec);
  const table = wide ?? (await tableOf(bytes, otherTables));
  const contents = wide ? fromWide(wide) : table && fromOther(name, table, format);
  // An analysis that had nothing to suggest exports an empty table of merges.
  if (table?.rows.length === 0 && !contents?.merges) {
    throw new Error("The table has a header but no rows.");
  }
  return contents;
}

/** Never throws: a file that cannot be used comes back as a problem. */
export async function readInput(
  name: string,
  bytes: Uint8Array,
  format: ResponseFormat,
): Promise<Contents> {
  try {
    const contents = await recognise(name, bytes, format);
    if (contents) return contents;
    throw new Error(
      'It is no response file, saved study or predictions file. A table needs the columns "prompt_w1,prompt_w2,prompt_w3" and one for each response, or "a,b,c,response", or "relation,first,second,response".',
    );
  } catch (error) {
    return { problems: [`${name}: ${(error as Error).message}`] };
  }
}
