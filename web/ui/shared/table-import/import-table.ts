// How every screen imports a table: it asks what the reader cannot tell, and says what was read.

import { ordering } from "../../../predictions/item-order.ts";
import { NoHeader, type ReadOptions } from "../../../tables/read.ts";
import { describeReading, type Reading } from "../../../tables/reading.ts";
import type { ColumnMap } from "../../../tables/spec.ts";
import { engine } from "../engine.ts";

const questions = () => import("./questions.tsx");

/** Rejects with the reader's message if the user cancels. */
export const askColumns = async (unknown: NoHeader, name?: string): Promise<ColumnMap> =>
  (await questions()).askColumns(unknown, name);

/** `read` may run twice, so it only reads. A table of `items` has its relation rows put in order. */
export async function importTable<Result>(
  read: (options: ReadOptions) => Promise<Result>,
  { name, items = false }: { name?: string; items?: boolean },
): Promise<{ result: Result; said: string }> {
  let reading: Reading | undefined;
  const options: ReadOptions = {
    name,
    onRead(done) {
      reading = done;
    },
    ...(items && {
      prepare: ordering(engine, async (doubts) => (await questions()).askOrder(doubts)),
    }),
  };
  const result = await read(options).catch(async (error) => {
    if (!(error instanceof NoHeader) || error.found.length < 2) throw error;
    return read({ ...options, columns: await askColumns(error, name) });
  });
  return { result, said: reading ? describeReading(reading).join(" ") : "" };
}
