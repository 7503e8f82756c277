// Plain text for a terminal.

import type { Cell } from "../tables/write.ts";
import { decimals } from "../text/numbers.ts";

/** Without the control characters by which text from a file could drive the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}+/gu, " ");

/** Aligned columns. Numbers go to the right, and a column with fractions shows three decimals. */
export function printTable(columns: string[], rows: Cell[][]): void {
  const padded = columns.map((name, column) => {
    const values = rows.map((row) => row[column]);
    const numbers = values.filter((value) => typeof value === "number");
    const digits = numbers.every(Number.isInteger) ? 0 : 3;
    const texts = [name, ...values].map((value) =>
      typeof value === "number" ? decimals(value, digits) : printable(String(value ?? "")),
    );
    const width = texts.reduce((widest, text) => Math.max(widest, text.length), 0);
    return texts.map((text) => (numbers.length > 0 ? text.padStart(width) : text.padEnd(width)));
  });
  const lines = [columns, ...rows].map((_, line) => padded.map((texts) => texts[line]).join("  "));
  console.log(lines.map((line) => line.trimEnd()).join("\n"));
}
