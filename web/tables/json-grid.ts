// JSON records as a table: one object a line, or a list of objects.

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

function valuesOf(text: string): unknown[] {
  try {
    return [JSON.parse(text)].flat();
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
