import readXlsx from "read-excel-file/universal";

/** Every sheet of an xlsx file, as text cells. */
export async function readWorkbook(bytes: Uint8Array): Promise<string[][][]> {
  const sheets = await readXlsx(new Uint8Array(bytes).buffer).catch(() => {
    throw new Error("The file is damaged or is not an .xlsx workbook. Save it as .xlsx or CSV.");
  });
  const text = (cell: unknown): string =>
    cell instanceof Date ? cell.toISOString() : String(cell ?? "");
  return sheets.map((sheet) => sheet.data.map((row) => row.map(text)));
}
