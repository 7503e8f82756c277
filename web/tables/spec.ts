// What a kind of table asks of the reader.

import type { RawRow } from "./grid.ts";

export interface TableSpec {
  /** What the table holds, for messages: "items". */
  what: string;
  /**
   * Known columns in lower case, each with the other names that people give it, the surest first.
   * A pattern matches a `nameKey`, and gathers all its columns into one list.
   */
  columns: Record<string, (string | RegExp)[]>;
  /** Names that have their meaning only together: `{ a: "word1", b: "word2", c: "word3" }`. */
  layouts?: Record<string, string>[];
  /** The header holds all columns of at least one of these sets. */
  required: string[][];
  /** Forms without a header, tried in turn when no row is one. */
  shapes?: Shape[];
  /** Turns a JSON record into the table's columns. */
  record?(fields: Record<string, unknown>): Record<string, unknown>;
}

/** Gets the filled rows, without comments, and the name of their file or sheet. */
export type Shape = (rows: RawRow[], name: string, separator: string) => Shaped | undefined;

export interface Shaped {
  /** Follows "Read as": "pairs of words". */
  form: string;
  columns: string[];
  rows: RawRow[];
}

/** Known columns, each with the header's name for it or its number from 1. "" is "not used". */
export type ColumnMap = [column: string, source: string | number][];

export const knownColumns = ({ columns, layouts = [] }: TableSpec): string[] => [
  ...new Set([...Object.keys(columns), ...layouts.flatMap(Object.keys)]),
];

/** Whether several of a file's columns may fill this one. */
export const isList = (spec: TableSpec, column: string): boolean =>
  Object.hasOwn(spec.columns, column) &&
  (spec.columns[column] ?? []).some((name) => name instanceof RegExp);

export const isComplete = ({ required }: TableSpec, columns: unknown[]): boolean =>
  required.some((set) => set.every((name) => columns.includes(name)));

export const neededColumns = ({ what, required }: TableSpec): string =>
  `A table of ${what} needs the columns ${required.map((set) => `"${set.join(",")}"`).join(" or ")}.`;
