// Text as rows of cells, before anything is known of their meaning.

import Papa from "papaparse";

export interface RawRow {
  /** One-based, as a spreadsheet numbers it. */
  line: number;
  cells: string[];
  /** The places of cells that mark a missing value, as R's NA does. */
  missing?: number[];
  /** The places of cells that a spreadsheet holds as dates. */
  dates?: number[];
  /** Why neither this row nor those after it can be trusted. */
  damage?: string;
}

/** A sheet of a workbook, or a text file split at one separator. */
export interface Grid {
  sheet?: string;
  hidden?: boolean;
  separator?: string;
  rows(): Iterable<RawRow>;
}

/** How R, pandas and Excel write a missing value. In quotation marks, these are text. */
export const missingMark = /^(NA|NaN|<NA>|#N\/A)$/;

/** Trims, also the NULs that pad a fixed width, and removes the apostrophe with which `writeTable` guards formula-like text. */
export function clean(cell: string): string {
  const text = cell.endsWith("\0") ? cell.replace(/(?<!\0)\0+$/, "") : cell;
  return (text[0] === "'" ? text.replace(/^'(?='*[=+\-@\t\r])/, "") : text).trim();
}

/** The parser does not say which cells were quoted, so they are found again in the row's text. */
function missingIn(cells: string[], text: string, separator: string): number[] {
  let at = 0;
  return cells.flatMap((cell, place) => {
    const quoted = text[at] === '"';
    const length = quoted ? cell.length + cell.split('"').length + 1 : cell.length;
    at = text.indexOf(separator, at + length) + 1;
    return !quoted && missingMark.test(cell.trim()) ? place : [];
  });
}

/** Two stray marks make valid CSV of one long cell, whose lines then look like whole rows. */
function swallowsRows(cells: string[], text: string, separator: string): boolean {
  const lines = text.replace(/\n$/, "").split("\n");
  const isWhole = (line: string) => line.split(separator).length === cells.length;
  const holdsRow = (cell: string) =>
    cell.includes("\n") && cell.split(separator).length >= cells.length;
  return cells.length > 2 && cells.some(holdsRow) && lines.every(isWhole);
}

function rowOf(result: Papa.ParseStepResult<string[]>, text: string, separator: string): RawRow {
  const { data: cells, errors } = result;
  const row: RawRow = { line: 0, cells };
  if (/NA|NaN|N\/A/.test(text)) row.missing = missingIn(cells, text, separator);
  if (errors[0]?.code === "MissingQuotes") {
    row.damage = "opens a quotation mark that is never closed.";
  } else if (errors.length > 0) {
    row.damage = 'has a stray quotation mark. Remove it, or write the cell as "a ""big"" sock".';
  } else if (text.indexOf("\n") < text.length - 1 && swallowsRows(cells, text, separator)) {
    row.damage = "opens a quotation mark that takes in the rows after it.";
  }
  return row;
}

export const stretchLength = 2 ** 14;

/** A text in parts, each but the last ending with a line feed. It can be gone through again. */
type Parts = () => Iterable<string>;

/** A stretch at a time, so that a large file is never in memory as cells. */
function* splitRows(parts: Iterable<string>, separator: string): Generator<RawRow> {
  let [rest, waiting, line] = ["", "", 0];
  function take(isLast: boolean): RawRow[] {
    // Files that were joined keep their byte-order marks.
    const stretch = (rest + waiting).replace(/\r\n?/g, "\n").replace(/^\uFEFF+/gm, "");
    const rows: RawRow[] = [];
    let [start, end] = [0, 0];
    Papa.parse<string[]>(stretch, {
      delimiter: separator,
      newline: "\n",
      step(result) {
        [start, end] = [end, result.meta.cursor];
        rows.push(rowOf(result, stretch.slice(start, end), separator));
      },
    });
    // The last row may go on in the next stretch.
    if (!isLast) rows.pop();
    [rest, waiting] = [stretch.slice(start), ""];
    for (const row of rows) row.line = ++line;
    return rows;
  }
  for (const part of parts) {
    for (let from = 0, to = 0; from < part.length; from = to) {
      if (waiting.length >= Math.max(stretchLength, rest.length)) yield* take(false);
      to = from + stretchLength;
      if (part[to - 1] === "\r" && part[to] === "\n") to++;
      waiting += part.slice(from, to);
    }
  }
  yield* take(true);
}

/** The text split in each way that people use, the likeliest first. */
export function textGrids(parts: Parts): Grid[] {
  const grids = [",", "\t", ";", "|"].map((separator) => ({
    separator,
    rows: () => splitRows(parts(), separator),
  }));
  function* singleSpaced() {
    for (const part of parts()) yield part.replace(/^ +| +$|(?<= ) +/gm, "");
  }
  return [...grids, { separator: " ", rows: () => splitRows(singleSpaced(), " ") }];
}

export const isFilled = ({ cells }: RawRow): boolean => cells.some((cell) => cell.trim() !== "");

export function firstRows(grid: Grid, most: number): RawRow[] {
  const rows: RawRow[] = [];
  for (const row of grid.rows()) {
    if (isFilled(row) && rows.push(row) === most) break;
  }
  return rows;
}
