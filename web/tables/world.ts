// Worlds for the family network, as tables of subject, relation and object.

import { type ReadOptions, type Row, readTable, type TableSpec } from "./read.ts";
import { factLayouts, factShapes } from "./shapes.ts";
import { findMisspellings } from "./world-names.ts";
import { writeTable } from "./write.ts";

export interface WorldRow {
  subject: string;
  relation: string;
  object: string;
  use: "taught" | "withheld" | "input";
  line?: number;
}

export const worldBytes = 2 ** 20;

const parts = ["subject", "relation", "object"] as const;

const spec: TableSpec = {
  what: "facts",
  columns: { subject: [], relation: [], object: [], use: ["status"], spelling: [] },
  layouts: factLayouts([...parts]),
  required: [[...parts]],
  shapes: factShapes([...parts]),
};

function toFact({ line, cells, error }: Row): WorldRow {
  if (error) throw new Error(error);
  const [subject, relation, object] = parts.map((part) => {
    const name = cells.get(part);
    if (!name) throw new Error(`Row ${line} has no ${part}.`);
    return tidyName(name);
  }) as [string, string, string];
  const use = cells.get("use")?.toLowerCase() ?? "taught";
  if (use !== "taught" && use !== "withheld" && use !== "input") {
    throw new Error(
      `Row ${line} has the use "${cells.get("use")}". Leave it empty, or write withheld or input.`,
    );
  }
  return { subject, relation, object, use, line };
}

/** Names that look the same are the same. */
export const tidyName = (name: string): string => name.normalize().replace(/\s+/g, " ").trim();

/** Reads a world. Throws an error that names the row if one is incomplete or looks misspelt. */
export async function readWorld(
  input: string | Uint8Array,
  options?: ReadOptions,
): Promise<WorldRow[]> {
  if (input.length > worldBytes)
    throw new Error("The file is larger than a world's limit of 1 MB.");
  const { rows } = await readTable(input, spec, options);
  const facts = rows.map(toFact);
  for (const { index, problem } of findMisspellings(facts)) {
    if (rows[index]?.cells.get("spelling")?.toLowerCase() === "ok") continue;
    throw new Error(
      `Row ${rows[index]?.line}: ${problem} If it is right as it stands, add a column "spelling" ` +
        'and write "ok" in this row.',
    );
  }
  return facts;
}

/** A table that `readWorld` reads back as the same facts. */
export function writeWorld(facts: WorldRow[]): string {
  const doubted = new Set(findMisspellings(facts).map(({ index }) => index));
  const columns = [...parts, "use", ...(doubted.size > 0 ? ["spelling"] : [])];
  const rows = facts.map(({ subject, relation, object, use }, index) =>
    [subject, relation, object, use === "taught" ? "" : use, doubted.has(index) ? "ok" : ""].slice(
      0,
      columns.length,
    ),
  );
  return writeTable(columns, rows);
}
