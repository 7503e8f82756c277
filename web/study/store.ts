// Browser storage, as keys and values. IndexedDB, because its transactions are atomic across tabs
// and on disk when they end.

import { type IDBPDatabase, openDB } from "idb";
import { within } from "./time.ts";

export interface Store {
  get(key: string): Promise<unknown>;
  /** Reads and writes as one step. Returning undefined deletes the key. */
  update<Value>(key: string, change: (stored: unknown) => Value): Promise<Value>;
  entries(prefix: string): Promise<[string, unknown][]>;
}

const table = "records";

/** A connection for each use: iOS drops those of a page that was in the background. */
async function using<Result>(work: (db: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const opening = openDB("relata-studies", 1, { upgrade: (db) => db.createObjectStore(table) });
  const db = await within(10_000, opening);
  return work(db).finally(() => db.close());
}

export const browserStore: Store = {
  get: (key) => using((db) => db.get(table, key)),
  update: (key, change) =>
    using(async (db) => {
      const { store, done } = db.transaction(table, "readwrite", { durability: "strict" });
      const write = async () => {
        const value = change(await store.get(key));
        await (value === undefined ? store.delete(key) : store.put(value, key));
        return value;
      };
      return (await Promise.all([write(), done]))[0];
    }),
  entries: (prefix) =>
    using(async (db) => {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const { store } = db.transaction(table);
      const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      return keys.map((key, index) => [String(key), values[index]]);
    }),
};

export function memoryStore(): Store {
  const records = new Map<string, unknown>();
  return {
    get: async (key) => records.get(key),
    async update(key, change) {
      const value = change(records.get(key));
      if (value === undefined) records.delete(key);
      else records.set(key, value);
      return value;
    },
    entries: async (prefix) => [...records].filter(([key]) => key.startsWith(prefix)),
  };
}
