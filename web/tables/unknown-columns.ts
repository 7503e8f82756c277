import { clean, type RawRow } from "./grid.ts";
import { quoted } from "./reading.ts";
import { type ColumnMap, neededColumns, type TableSpec } from "./spec.ts";

/** The input is not the kind of table that was asked for, or not by these names. */
export class NoHeader extends Error {
  /** The first rows, of which the first may be a header. */
  readonly rows: string[][];

  constructor(
    readonly spec: TableSpec,
    rows: RawRow[],
    map: ColumnMap = [],
  ) {
    const cells = rows.map((row) => row.cells.map(clean));
    const [found = []] = cells;
    const absent = map
      .map(([, source]) => source)
      .filter((source) =>
        typeof source === "number" ? source > found.length : !found.includes(source),
      );
    const lacks = absent.length > 0 ? `There is no column ${quoted(absent.map(String))}. ` : "";
    const has = found.length > 0 ? `The first row has ${quoted(found)}.` : "The file is empty.";
    super(`${lacks}${has} ${neededColumns(spec)}`);
    this.rows = cells;
  }

  /** The names of the columns, if the first row is a header. */
  get found(): string[] {
    return this.rows[0] ?? [];
  }
}
