// The user's own pack, kept in this browser.

import { type IDBPDatabase, openDB } from "idb";
import { manifestFile } from "../../engine/pack/manifest.ts";

const files = "files";

async function withDatabase<Value>(use: (db: IDBPDatabase) => Promise<Value>): Promise<Value> {
  // The manifest carries the format's version.
  const db = await openDB("relata-own-pack", 1, { upgrade: (db) => db.createObjectStore(files) });
  return use(db).finally(() => db.close());
}

const get = (name: string): Promise<Uint8Array | undefined> =>
  withDatabase((db) => db.get(files, name));

export async function readUserPack(name: string): Promise<Uint8Array> {
  const bytes = await get(name);
  if (bytes) return bytes;
  throw new Error("your own vectors are no longer in this browser. Choose others under Teach.");
}

export const userManifest = () => get(manifestFile);

/** Replaces the stored pack in one transaction, so that a failure leaves it whole. */
export function storeUserPack(pack: Map<string, Uint8Array>): Promise<void> {
  return withDatabase(async (db) => {
    const { store, done } = db.transaction(files, "readwrite");
    const puts = [store.clear(), ...Array.from(pack, ([name, bytes]) => store.put(bytes, name))];
    await Promise.all([...puts, done]);
  });
}
