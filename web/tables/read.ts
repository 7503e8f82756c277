// The one table reader: CSV, TSV, pasted cells and xlsx, as people really save them.

import Papa from "papaparse";
import { nameKey } from "../text/normalise.ts";

export const tableLimits = { bytes: 200 * 2 ** 20, rowsAboveHeader: 30 };

export interface TableSpec {
  /** What the table holds, for messages: "items". */
  what: string;
  /** Known columns in lower case, each with other names that people give it. */
  columns: Record<string, string[]>;
  /** The header holds all columns of at least one of these sets. */
  required: string[][];
  /** The columns to assume when no row is a header. Without it, a header is needed. */
  headerless?: string[];
}

export interface Row {
  /** One-based, as a spreadsheet numbers it. */
  line: number;
  /** Trimmed cells by column; empty cells are left out. */
  cells: Map<string, string>;
  /** Set when the row has more filled cells than the table has columns. */
  error?: string;
}

export interface Table {
  /** Known columns under their own names, the others as written. */
  columns: string[];
  rows: Row[];
}

/** The input is not the kind of table that was asked for, though it may be another kind. */
export class NoHeader extends Error {}

const separators = [",", "\t", ";", "|"];

/** Trims, and removes the apostrophe with which `writeTable` guards formula-like text. */
const clean = (cell: string): string => cell.replace(/^'(?='*[=+\-@\t\r])/, "").trim();

function findHeader(grid: string[][], spec: TableSpec): { at: number; columns: string[] } | null {
  const known = new Map(
    Object.entries(spec.columns).flatMap(([name, others]) =>
      [name, ...others].map((spelling) => [nameKey(spelling), name] as const),
    ),
  );
  for (const [at, row] of grid.slice(0, tableLimits.rowsAboveHeader + 1).entries()) {
    const columns = row.map((cell) => known.get(nameKey(cell)) ?? clean(cell));
    if (spec.required.some((set) => set.every((name) => columns.includes(name)))) {
      return { at, columns };
    }
  }
  return null;
}

function splitText(text: string, spec: TableSpec): string[][] {
  // A table copied from a chat keeps its code fence. The lines stay, for the rows' numbers.
  const lines = text.replace(/\r\n?/g, "\n").replace(/^(\s*)```\w*(\n.*\n)```\s*$/s, "$1$2");
  const parse = (delimiter: string, preview = 0) =>
    Papa.parse<string[]>(lines, { delimiter, preview, newline: "\n" });
  const head = (separator: string) => parse(separator, tableLimits.rowsAboveHeader + 1).data;
  const separator =
    separators.find((each) => findHeader(head(each), spec)) ??
    separators.find((each) => head(each).some((row) => row.length > 1));
  const { data, errors } = parse(separator ?? ",");
  const unclosed = errors.find((error) => error.code === "MissingQuotes");
  if (unclosed) {
    throw new Error(`Row ${(unclosed.row ?? 0) + 1} opens a quotation mark that is never closed.`);
  }
  return data;
}

/** Decodes a user's text file. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error('The file is not UTF-8 text. Save it as "CSV UTF-8" or as .xlsx.');
  }
}

/** True of workbooks too. */
export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

async function readGrid(input: string | Uint8Array, spec: TableSpec): Promise<string[][]> {
  if (input.length > tableLimits.bytes) {
    throw new Error(`The file is larger than the limit of ${tableLimits.bytes / 2 ** 20} MB.`);
  }
  if (typeof input === "string") return splitText(input, spec);
  if (!isZip(input)) return splitText(decodeText(input), spec);
  const sheets = await (await import("./workbook.ts")).readWorkbook(input);
  return sheets.find((sheet) => findHeader(sheet, spec)) ?? sheets[0] ?? [];
}

/** Reads text or a file's bytes. Throws an error that names the cause if it is no such table. */
export async function readTable(input: string | Uint8Array, spec: TableSpec): Promise<Table> {
  const grid = await readGrid(input, spec);
  const header =
    findHeader(grid, spec) ?? (spec.headerless && { at: -1, columns: spec.headerless });
  if (!header) {
    const wanted = spec.required.map((set) => `"${set.join(",")}"`).join(" or ");
    throw new NoHeader(
      `No header row was found. A table of ${spec.what} needs the columns ${wanted}.`,
    );
  }
  const { at, columns } = header;
  const named = columns.filter(Boolean);
  const seen = new Set<string>();
  for (const name of named) {
    if (seen.has(name)) throw new Error(`Row ${at + 1} has the column "${name}" twice.`);
    seen.add(name);
  }

  const rows: Row[] = [];
  const headerText = grid[at]?.join();
  for (const [index, raw] of grid.entries()) {
    // Tables that were pasted together repeat their header.
    if (index <= at || (raw[0] === grid[at]?.[0] && raw.join() === headerText)) continue;
    const row: Row = { line: index + 1, cells: new Map() };
    for (const [column, cell] of raw.entries()) {
      const value = clean(cell);
      const name = columns[column];
      if (value && name) row.cells.set(name, value);
      else if (value && name === undefined) {
        row.error = `Row ${row.line} has more cells than there are columns ("${value}").`;
      }
    }
    if (row.cells.size > 0 || row.error) rows.push(row);
  }
  return { columns: named, rows };
}
