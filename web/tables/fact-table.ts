// Systems to map, as tables of subject, relation and object. A family world is such a table.

import { caseless } from "../text/normalise.ts";
import { type ReadOptions, readTable, type TableSpec } from "./read.ts";
import { counted } from "./reading.ts";
import { factLayouts } from "./shapes.ts";
import type { Shape } from "./spec.ts";

export interface SystemRow {
  subject: string;
  relation: string;
  /** Absent for a property: "hive, is warm". */
  object?: string;
  /** Which system the row belongs to. */
  system?: string;
  line?: number;
}

const parts: [string, string, string] = ["subject", "relation", "object"];

/** Sentences have spaces, bars and some commas too, so every row must be three short cells. */
const triples: Shape = (rows, _, separator) => {
  const isShort = (cell: string) =>
    cell.trim().split(" ").length <= 5 &&
    !/[(){}|]|^ (and|but|so|then|because|which|who) /.test(cell);
  const fits =
    !" |".includes(separator) &&
    rows.every(({ cells }) => cells.length === 3 && cells.every(isShort));
  return fits ? { form: parts.join(", "), columns: parts, rows } : undefined;
};

const spec: TableSpec = {
  what: "facts",
  columns: { subject: [], relation: [], object: [], system: ["side"], use: ["status"] },
  layouts: factLayouts(parts),
  required: [parts],
  shapes: [triples],
};

/** A world's withheld facts are left out: they are what is to be inferred. */
export async function readFactTable(
  input: string | Uint8Array,
  options?: ReadOptions,
): Promise<SystemRow[]> {
  const { rows, reading } = await readTable(input, spec, options);
  const stated = rows.filter(({ cells }) => cells.get("use")?.toLowerCase() !== "withheld");
  if (stated.length < rows.length) {
    reading.notes.push(`Left out ${counted(rows.length - stated.length, "withheld fact")}.`);
  }
  return stated.map(({ line, cells, error }) => {
    if (error) throw new Error(error);

    const [subject, relation] = (["subject", "relation"] as const).map((column) => {
      const cell = cells.get(column);
      if (!cell) throw new Error(`Row ${line} has no ${column}.`);
      return cell;
    }) as [string, string];
    return { subject, relation, object: cells.get("object"), system: cells.get("system"), line };
  });
}

/** The rows in groups that share no name. "#5" is a name of row 5. */
function connected<Row extends SystemRow>(rows: Row[]): Row[][] {
  const parents = new Map<string, string>();
  function rootOf(name: string): string {
    let root = caseless(name);
    while (parents.has(root)) root = parents.get(root) as string;
    if (root !== caseless(name)) parents.set(caseless(name), root);
    return root;
  }
  for (const { subject, object = subject, line } of rows) {
    for (const name of line ? [object, `#${line}`] : [object]) {
      if (rootOf(name) !== rootOf(subject)) parents.set(rootOf(name), rootOf(subject));
    }
  }
  return grouped(rows, ({ subject }) => rootOf(subject));
}

function grouped<Row>(rows: Row[], keyOf: (row: Row) => string): Row[][] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const key = keyOf(row);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(row);
  }
  return [...groups.values()];
}

/**
 * The systems in one table: by its `system` column, or else the groups of rows that share no name.
 * Families share their properties ("human", "blue eyes"), so where all rows hang together, only
 * the relations between different subjects are kept.
 */
export function systemsIn<Row extends SystemRow>(rows: Row[]): Row[][] {
  if (rows.some(({ system }) => system)) {
    const unnamed = rows.find(({ system }) => !system);
    if (unnamed) throw new Error(`Row ${unnamed.line} has no system.`);
    const isTarget = (group: Row[]) => Number(caseless(group[0]?.system ?? "") === "target");
    return grouped(rows, ({ system = "" }) => caseless(system)).sort(
      (a, b) => isTarget(a) - isTarget(b),
    );
  }
  const groups = connected(rows);
  if (groups.length > 1) return groups;
  const subjects = new Set(rows.map(({ subject }) => subject));
  return connected(
    rows.filter(({ subject, object = "" }) => object !== subject && subjects.has(object)),
  );
}
