// Where the puzzle screens get their puzzles and their opponent.

import csv from "../../../models/bank/puzzles.csv?raw";
import { type BankEntry, readBank } from "../../puzzle/bank.ts";
import type { Solver } from "../../puzzle/engine-help/model.ts";
import { engine } from "../shared/engine.ts";
import { edition } from "../shared/user-data-keys.ts";

let read: Promise<BankEntry[]> | undefined;

export function bank(): Promise<BankEntry[]> {
  read ??= readBank(csv);
  return read;
}

const remembered = new Map<string, Promise<unknown>>();

/** An edit to one puzzle asks about the whole set again, so replies are kept. Failures are not. */
function once<Value>(request: unknown[], ask: () => Promise<Value>): Promise<Value> {
  const key = JSON.stringify([edition.peek(), request]);
  if (remembered.size > 5000) remembered.clear();
  if (!remembered.has(key)) {
    const reply = ask();
    remembered.set(key, reply);
    reply.catch(() => remembered.delete(key));
  }
  return remembered.get(key) as Promise<Value>;
}

export const solver = {
  info: () => once([], async () => (await engine()).info()),
  ask: (question, options) =>
    once([question, options], async () => (await engine()).ask(question, options)),
  related: (first, second, options) =>
    once([first, second, options], async () => (await engine()).related(first, second, options)),
  wordClasses: (word) => once([word], async () => (await engine()).wordClasses(word)),
} satisfies Solver;
