// What an import read, so that nothing is dropped or changed in silence.

export interface Reading {
  rows: number;
  sheets: string[];
  skippedSheets: { name: string; why: string }[];
  /** Known columns, each with the file's name for it. */
  taken: [column: string, written: string][];
  unused: string[];
  /** Whole sentences. */
  notes: string[];
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function quoted(names: string[], most = 12): string {
  const shown = names.slice(0, most).map((name) => `“${name.slice(0, 60)}”`);
  return shown.join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

/** Sentences for the user. `others` says what became of the columns that were not taken. */
export function describeReading(reading: Reading, others = "Not used"): string[] {
  const { rows, sheets, skippedSheets, taken, unused, notes } = reading;
  const from =
    sheets.length > 0 ? ` from the sheet${sheets.length > 1 ? "s" : ""} ${quoted(sheets)}` : "";
  const columns = taken.map(([column, written]) =>
    column === written.toLowerCase() ? column : `${quoted([written])} as ${column}`,
  );
  return [
    `Read ${counted(rows, "row")}${from}${columns.length > 0 ? `: ${[...new Set(columns)].join(", ")}` : ""}.`,
    ...(unused.length > 0 ? [`${others}: ${quoted(unused)}.`] : []),
    ...skippedSheets.map(({ name, why }) => `Skipped the sheet ${quoted([name])}, which ${why}.`),
    ...notes,
  ];
}
