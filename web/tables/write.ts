import Papa from "papaparse";
import { missingMark } from "./grid.ts";

export type Cell = string | number | boolean | null | undefined;

/** A negative number is no formula, and must stay a number. */
const formula = /^(?!-\d+(\.\d+)?([eE][-+]?\d+)?$)'*[=+\-@\t\r]/;

/**
 * CSV that opens correctly and safely in Excel: a byte-order mark, CRLF, and an apostrophe
 * before text that a spreadsheet would run as a formula. `readTable` undoes all three.
 */
export function writeTable(columns: string[], rows: Cell[][]): string {
  const quotes = (cell: Cell) => typeof cell === "string" && missingMark.test(cell);
  return `\uFEFF${Papa.unparse([columns, ...rows], { escapeFormulae: formula, quotes })}\r\n`;
}
