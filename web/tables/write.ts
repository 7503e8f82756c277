import Papa from "papaparse";

export type Cell = string | number | boolean | null | undefined;

/**
 * CSV that opens correctly and safely in Excel: a byte-order mark, CRLF, and an apostrophe
 * before text that a spreadsheet would run as a formula. `readTable` undoes all three.
 */
export function writeTable(columns: string[], rows: Cell[][]): string {
  return `\uFEFF${Papa.unparse([columns, ...rows], { escapeFormulae: /^'*[=+\-@\t\r]/ })}\r\n`;
}
