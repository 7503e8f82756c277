import { strFromU8, unzipSync } from "fflate";
import readXlsx from "read-excel-file/universal";
import { type Grid, missingMark, type RawRow } from "./grid.ts";

/** For each sheet in order. The library does not tell. */
function hiddenSheets(bytes: Uint8Array): boolean[] {
  const [book] = Object.values(
    unzipSync(bytes, { filter: ({ name }) => name === "xl/workbook.xml" }),
  );
  const tags = strFromU8(book ?? new Uint8Array()).match(/<(\w+:)?sheet\s("[^"]*"|[^>"])*>/g) ?? [];
  return tags.map((tag) => /\sstate=["'](hidden|veryHidden)["']/.test(tag));
}

function rowOf(values: unknown[], at: number): RawRow {
  const cells = values.map((value) =>
    value instanceof Date ? value.toISOString() : String(value ?? ""),
  );
  return {
    line: at + 1,
    cells,
    missing: cells.flatMap((cell, place) => (missingMark.test(cell) ? place : [])),
    dates: values.flatMap((value, place) => (value instanceof Date ? place : [])),
  };
}

/** Every sheet of an xlsx file. */
export async function readWorkbook(bytes: Uint8Array): Promise<Grid[]> {
  try {
    const hidden = hiddenSheets(bytes);
    return (await readXlsx(new Uint8Array(bytes).buffer)).map(({ sheet, data }, at) => {
      const rows = data.map(rowOf);
      return { sheet, hidden: hidden[at], rows: () => rows };
    });
  } catch {
    throw new Error("The file is damaged or is not an .xlsx workbook. Save it as .xlsx or CSV.");
  }
}
