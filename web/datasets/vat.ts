// The UCLA Verbal Analogy Test (Lu, Wu and Holyoak 2019).

import { readColumns } from "./columns.ts";
import { type DataFolder, needFiles, parseFile } from "./folder.ts";

export const vatFolder = "ucla-vat";

export interface VatItem {
  relation: string;
  a: string;
  b: string;
  c: string;
  d: string;
  foil: string;
}

export async function readVat(data: DataFolder): Promise<VatItem[]> {
  const paths = await needFiles(data, vatFolder, /\/UCLA_VAT\.(xlsx|csv)$/i, "UCLA_VAT.xlsx");
  const path = paths.find((each) => each.endsWith(".xlsx")) ?? paths[0];
  const rows = await parseFile(data, path, (bytes) =>
    readColumns(bytes, "analogies", ["a", "b", "c", "d", "d'"], ["relation"]),
  );
  // The workbook names a relation only on the first row of its block.
  let relation = "";
  return rows.map(({ a, b, c, d, ...row }) => {
    relation = row.relation ?? relation;
    return { relation, a, b, c, d, foil: row["d'"] };
  });
}
