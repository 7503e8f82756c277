// What every command that reads a table shares: --columns, and saying what was read.

import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { type Command, InvalidArgumentError } from "commander";
import { itemSpec } from "../tables/items.ts";
import { type ReadOptions, readTable, type Table } from "../tables/read.ts";
import { describeReading, type Reading } from "../tables/reading.ts";
import type { ColumnMap } from "../tables/spec.ts";
import { NoHeader } from "../tables/unknown-columns.ts";
import type { AskFlags } from "./ask-options.ts";
import { printable } from "./print.ts";

export interface TableFlags {
  columns?: ColumnMap;
}

function parseColumns(text: string, earlier: ColumnMap = []): ColumnMap {
  // A header's name may hold a comma.
  const given = text.split(/,(?=[^,=]*=)/).map((part): ColumnMap[number] => {
    const [, column, source] = part.match(/^\s*([^=]*[^=\s])\s*=\s*(.*\S)\s*$/) ?? [];
    if (!column || !source) throw new InvalidArgumentError("Write it as a=word1,b=word2,c=3.");
    return [column, /^[1-9]\d*$/.test(source) ? Number(source) : source];
  });
  return [...earlier, ...given];
}

export function withColumns(command: Command): Command {
  const meaning = "say which column is which, by name or number: a=cue1,b=cue2,c=3";
  return command.option("--columns <list>", meaning, parseColumns);
}

/** The option that would read a table whose columns are unknown, if they stand in the usual order. */
export function columnsHint({ spec, found }: NoHeader): string {
  const names = found.map((name, at) => (/^[\p{L}_][\p{L}\d_ .-]*$/u.test(name) ? name : at + 1));
  const free = names.filter((_, at) => found[at]);
  const set = spec.required.find((each) => each.length <= free.length);
  if (!set || free.length < 2) return "";
  const others = free.filter((name) => !set.includes(`${name}`.toLowerCase()));
  const pairs = set.map(
    (column) =>
      `${column}=${free.find((name) => `${name}`.toLowerCase() === column) ?? others.shift()}`,
  );
  return ` Say which column is which, as in --columns "${pairs.join(",")}". If there is no header, give their numbers.`;
}

/** Reads with the user's columns, and says on standard error what was read. Errors name the file. */
export async function readUserTable<T>(
  file: string,
  { columns }: TableFlags,
  read: (options: ReadOptions) => Promise<T>,
  others?: string,
): Promise<T> {
  const name = file === "-" ? "Standard input" : file;
  const readings: Reading[] = [];
  try {
    const result = await read({ name, columns, onRead: (reading) => readings.push(reading) });
    const said = readings.flatMap((reading) => describeReading(reading, others));
    if (said.length > 0) console.error(printable(`${name}: ${said.join(" ")}`));
    return result;
  } catch (error) {
    const hint = error instanceof NoHeader ? columnsHint(error) : "";
    const lines = `${name}: ${(error as Error).message}${hint}`.split("\n");
    throw new Error(lines.map(printable).join("\n"));
  }
}

/** "-" stands for standard input. */
export const bytesOf = (file: string): Promise<Buffer> =>
  file === "-" ? buffer(process.stdin) : readFile(file);

/** A table of items whose other columns are passed through to the output. */
export async function readItemTable(
  file: string,
  flags: TableFlags & Pick<AskFlags, "json" | "csv">,
): Promise<Table> {
  const bytes = await bytesOf(file);
  const table = await readUserTable(
    file,
    flags,
    (options) => readTable(bytes, itemSpec, { ...options, keepNames: !!(flags.json || flags.csv) }),
    "Passed through",
  );
  if (table.rows.length === 0) throw new Error("The table has a header but no items.");
  return table;
}

/** The input's columns, each with its name in the output, which no other column has. */
export function passedColumns(
  columns: string[],
  resultColumns: string[],
): [from: string, to: string][] {
  const taken = new Set([...resultColumns, ...columns]);
  return columns.map((column) => {
    let name = column;
    if (resultColumns.includes(column)) while (taken.has(name)) name = `input_${name}`;
    taken.add(name);
    return [column, name];
  });
}
