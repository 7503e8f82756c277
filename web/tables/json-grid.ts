// JSON records as a table: one object a line, a list of objects, or an object of columns.

import { isRecord } from "../formats/versioned.ts";
import type { Grid } from "./grid.ts";

type Fields = Record<string, unknown>;

export const isJsonText = (text: string): boolean => /^\s*(\[\s*)?\{\s*"/.test(text);

/** Whether a file starts as JSON lines do, with a whole record that is not one of Relata's own. */
export const isJsonLines = (bytes: Uint8Array): boolean =>
  /^\s*\{(?!.*"format"\s*:).*\}\s*([\r\n]|$)/.test(
    new TextDecoder().decode(bytes.subarray(0, 2 ** 16)),
  );

/** Lists are written as in a table's cells: "robin:bird|nest:egg". */
function cellOf(value: unknown, joints = "|:"): string {
  if (Array.isArray(value)) return value.map((each) => cellOf(each, ":")).join(joints[0]);
  return isRecord(value) ? JSON.stringify(value) : String(value ?? "");
}

/** By default pandas writes columns, each with its cells under the rows' labels. */
function recordsIn(whole: unknown): unknown[] {
  const columns = isRecord(whole) ? Object.entries(whole) : [];
  const labels = columns.map(([, cells]) => (isRecord(cells) ? Object.keys(cells) : []));
  const [first = []] = labels;
  const isTable = first.length > 0 && labels.every((each) => `${each}` === `${first}`);
  if (!isTable) return [whole].flat();
  return first.map((label) =>
    Object.fromEntries(columns.map(([name, cells]) => [name, (cells as Fields)[label]])),
  );
}

function valuesOf(text: string): unknown[] {
  try {
    return recordsIn(JSON.parse(text));
  } catch {
    return text.split(/\r\n?|\n/).map((line, at) => {
      try {
        return line.trim() ? JSON.parse(line) : {};
      } catch {
        throw new Error(`The file is JSON, but line ${at + 1} is cut short or damaged.`);
      }
    });
  }
}

/** A record's row is its line, or its place in the list. */
export function jsonGrid(text: string, reshape = (fields: Fields) => fields): Grid {
  const records = valuesOf(text).map((value, at) => {
    if (isRecord(value)) return new Map(Object.entries(reshape(value)));
    throw new Error(`Row ${at + 1} of the JSON is not an object.`);
  });
  const names = [...new Set(records.flatMap((record) => [...record.keys()]))];
  function* rows() {
    yield { line: 0, cells: names };
    for (const [at, record] of records.entries()) {
      yield { line: at + 1, cells: names.map((name) => cellOf(record.get(name))) };
    }
  }
  return { rows };
}
