// Finds which row of a grid names its columns, and what each is.

import { nameKey } from "../text/normalise.ts";
import { clean, firstRows, type Grid, type RawRow } from "./grid.ts";
import { type ColumnMap, isComplete, isList, knownColumns, type TableSpec } from "./spec.ts";

export const rowsAboveHeader = 30;

export interface Header {
  /** Absent where the user numbered the columns of a table that has none. */
  row?: RawRow;
  /** The filled rows above it. */
  above: number;
  /** As the file names each column. */
  written: string[];
  /** What each is taken for. */
  known: (string | undefined)[];
}

/** The user's choices for the columns of this row, or nothing if it lacks one of their names. */
function chosen(keys: string[], spec: TableSpec, map: ColumnMap): Header["known"] | undefined {
  const known: Header["known"] = keys.map(() => undefined);
  for (const [name, source] of map) {
    const place = typeof source === "number" ? source - 1 : keys.indexOf(nameKey(source));
    if (place < 0 || place >= keys.length) return undefined;
    known[place] = name && columnNamed(spec, name);
  }
  return known;
}

function columnNamed(spec: TableSpec, name: string): string {
  const all = knownColumns(spec);
  const isName = (other: string | RegExp) =>
    typeof other === "string" ? nameKey(other) === nameKey(name) : other.test(nameKey(name));
  const column = all.find(isName) ?? all.find((each) => spec.columns[each]?.some(isName));
  if (column) return column;
  throw new Error(`A table of ${spec.what} has no column "${name}". It has ${all.join(", ")}.`);
}

/** Fills in, by their names, the columns that have no meaning yet. */
function named(keys: string[], spec: TableSpec, given: Header["known"]): Header["known"] {
  const known = [...given];
  const placeOf = (name: string) =>
    keys.findIndex((key, at) => known[at] === undefined && key === nameKey(name));
  for (const layout of spec.layouts ?? []) {
    const places = Object.entries(layout).map(([column, name]) => [column, placeOf(name)] as const);
    const isFree = ([column, place]: (typeof places)[number]) =>
      place >= 0 &&
      !known.includes(column) &&
      (placeOf(column) < 0 || places.some(([, at]) => at === placeOf(column)));
    if (places.every(isFree)) for (const [column, place] of places) known[place] = column;
  }
  const open = Object.entries(spec.columns).filter(([column]) => !known.includes(column));
  const own = new Map(open.map(([column]) => [nameKey(column), column]));
  for (const [at, key] of keys.entries()) known[at] ??= own.get(key);
  for (const [column, others] of open) {
    for (const other of others) {
      if (known.includes(column)) break;
      if (typeof other === "string") {
        if (placeOf(other) >= 0) known[placeOf(other)] = column;
      } else for (const [at, key] of keys.entries()) if (other.test(key)) known[at] ??= column;
    }
  }
  return known;
}

/** What each of these names would be taken for. */
export const knownIn = (names: string[], spec: TableSpec): Header["known"] =>
  named(names.map(nameKey), spec, []);

const isNumbering = (rows: RawRow[]): boolean =>
  rows.every(({ cells }) => /^\d+$/.test(cells[0] ?? ""));

export function findHeader(grid: Grid, spec: TableSpec, map: ColumnMap = []): Header | undefined {
  const rows = firstRows(grid, rowsAboveHeader + 1);
  for (const [above, row] of rows.entries()) {
    const body = rows.slice(above + 1);
    const isWider = (by: number) =>
      body.length > 0 && body.every(({ cells }) => cells.length === row.cells.length + by);
    // R's write.table gives the column of row numbers no place in the header.
    const numbered = isWider(1) && isNumbering(body) && body.some(({ cells }) => cells.at(-1));
    // A line of prose may hold a column's name too.
    if (grid.separator === " " && !numbered && !isWider(0)) continue;
    const written = [...(numbered ? [""] : []), ...row.cells.map(clean)];
    const keys = written.map(nameKey);
    const given = chosen(keys, spec, map);
    if (!given) continue;
    const isNumbered = map.length > 0 && map.every(([, source]) => typeof source === "number");
    if (isNumbered && isComplete(spec, given) && !looksLikeHeader(row, spec)) {
      return { above, written: keys.map((_, at) => `column ${at + 1}`), known: given };
    }
    const known = named(keys, spec, given);
    if (isComplete(spec, known)) return { row, above, written, known };
  }
  return undefined;
}

/** The names of a table's columns: known ones under their own, the others as written. */
export function columnNames({ row, written, known }: Header, spec: TableSpec): string[] {
  const taken = new Set([...known, ...Object.keys(spec.columns)]);
  const names = written.map((name, at) => {
    const isIndex = at === 0 && /^(Unnamed: 0|\.\.\.1)$/.test(name);
    return known[at] || (isIndex ? "" : taken.has(name) ? `${name} (unused)` : name);
  });
  const seen = new Set<string>();
  for (const name of names.filter((each) => each && !isList(spec, each))) {
    if (seen.has(name)) throw new Error(`Row ${row?.line ?? 1} has the column "${name}" twice.`);
    seen.add(name);
  }
  return names;
}

const headerWords =
  /^(word|term|item|stim|stimulus|cue|probe|stem|source|target|key|left|right|head|tail|col|column|var|from|to|[a-z])$|\p{L}\d+$|^\d$/u;

/** Whether a row seems to name columns, though not in a way that the spec knows. */
export function looksLikeHeader({ cells }: RawRow, spec: TableSpec): boolean {
  const names = new Set(knownColumns(spec).map(nameKey));
  const isName = (cell: string) =>
    names.has(nameKey(cell)) ||
    headerWords.test(nameKey(cell)) ||
    cell
      .split(/[ _.]|(?<=[a-z])(?=[A-Z])/)
      .some((part, _, parts) => parts.length > 1 && /^(word|term|item|stim|[a-d])$/i.test(part));
  return cells.filter(isName).length >= Math.max(2, cells.length / 2);
}
