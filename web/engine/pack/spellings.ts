// A clustered pack's scanned words are not in alphabetical order, so shards of spellings find them.
// Each is JSON: a list of the texts, then lists of their ids, frequencies and blocked flags.

import * as v from "valibot";
import { spellingKey } from "../../text/normalise.ts";

export interface Entry {
  id: number;
  text: string;
  key: string;
  /** In eighths of a Zipf unit. */
  frequency: number;
  blocked: boolean;
}

export function writeSpellings(entries: Entry[]): Uint8Array {
  const numbers = (["id", "frequency", "blocked"] as const).map((field) =>
    entries.map((entry) => Number(entry[field])),
  );
  return new TextEncoder().encode(JSON.stringify([entries.map(({ text }) => text), ...numbers]));
}

/** Ids are below `scanned`. */
export function readSpellings(bytes: Uint8Array, scanned: number): Entry[] {
  const below = (end: number) =>
    v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.ltValue(end)));
  const columns = v.tuple([v.array(v.string()), below(scanned), below(256), below(2)]);
  const { success, output } = v.safeParse(columns, JSON.parse(new TextDecoder().decode(bytes)));
  if (!success || output.some(({ length }) => length !== output[0].length))
    throw new Error("it is damaged");
  const [texts, ids, frequencies, blocked] = output;
  return texts.map((text, at) => ({
    id: ids[at] as number,
    text,
    key: spellingKey(text),
    frequency: frequencies[at] as number,
    blocked: blocked[at] === 1,
  }));
}
