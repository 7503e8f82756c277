import { readTable } from "../tables/read.ts";

/** Reads a table in which every row fills all of `names`. `optional` columns may be empty. */
export async function readColumns<Name extends string, Optional extends string = never>(
  bytes: Uint8Array,
  what: string,
  names: readonly Name[],
  optional: readonly Optional[] = [],
): Promise<(Record<Name, string> & Partial<Record<Optional, string>>)[]> {
  const columns = Object.fromEntries([...names, ...optional].map((name) => [name, []]));
  const { rows } = await readTable(bytes, { what, columns, required: [[...names]] });
  return rows.map(({ line, cells, error }) => {
    if (error) throw new Error(error);
    const empty = names.find((name) => !cells.has(name));
    if (empty) throw new Error(`Row ${line} has nothing in column "${empty}".`);
    return Object.fromEntries(cells) as Record<Name, string> & Partial<Record<Optional, string>>;
  });
}
