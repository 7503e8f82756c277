import { type Cell, writeTable } from "../../tables/write.ts";
import type { Data } from "./DataTable.tsx";
import { download } from "./download.ts";

/** Offers a table as CSV, with `stamp` added to each row. */
export async function downloadTable(
  name: string,
  { columns, rows }: Data,
  stamp: Record<string, Cell> = {},
): Promise<void> {
  const stamped = rows.map((row) => [...row, ...Object.values(stamp)]);
  download(name, writeTable([...columns, ...Object.keys(stamp)], stamped), "text/csv");
}
