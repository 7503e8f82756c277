import type { Cell } from "../../tables/write.ts";
import type { Data } from "./DataTable.tsx";
import { download } from "./download.ts";

/** Offers a table as CSV, with `stamp` added to each row. The writer is fetched on first use. */
export async function downloadTable(
  name: string,
  { columns, rows }: Data,
  stamp: Record<string, Cell> = {},
): Promise<void> {
  const { writeTable } = await import("../../tables/write.ts");
  const stamped = rows.map((row) => [...row, ...Object.values(stamp)]);
  download(name, writeTable([...columns, ...Object.keys(stamp)], stamped), "text/csv");
}
