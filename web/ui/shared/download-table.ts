import type { Data } from "./DataTable.tsx";
import { download } from "./download.ts";

/** Offers a table as CSV. The writer is fetched on first use. */
export async function downloadTable(name: string, { columns, rows }: Data): Promise<void> {
  const { writeTable } = await import("../../items/write-table.ts");
  download(name, writeTable(columns, rows), "text/csv");
}
