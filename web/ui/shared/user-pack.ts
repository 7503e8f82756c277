// The packs of the user's own vectors, kept in this browser. A file's key is its pack's folder and
// its own name. The one pack that earlier versions kept has no folder.

import { type IDBPDatabase, openDB } from "idb";
import { manifestFile, parseManifest } from "../../engine/pack/manifest.ts";
import type { PackReader } from "../../engine/types.ts";

const files = "files";
const removedMark = "removed";

export interface UserPack {
  name: string;
  folder: string;
  /** Set while it waits to be brought back or deleted. */
  removed?: { wasInUse: boolean };
}

async function withDatabase<Value>(use: (db: IDBPDatabase) => Promise<Value>): Promise<Value> {
  // The manifest carries the format's version.
  const db = await openDB("relata-own-pack", 1, { upgrade: (db) => db.createObjectStore(files) });
  return use(db).finally(() => db.close());
}

const get = (key: string) => withDatabase((db) => db.get(files, key));
const allKeys = () => withDatabase(async (db) => (await db.getAllKeys(files)).map(String));
const folderOf = (key: string): string => key.slice(0, key.lastIndexOf("/") + 1);

export async function userPacks(): Promise<UserPack[]> {
  const manifests = (await allKeys()).filter((key) => key === folderOf(key) + manifestFile);
  return Promise.all(
    manifests.map(folderOf).map(async (folder) => ({
      name: folder ? folder.slice(0, -1) : (await parseManifest(await get(manifestFile))).name,
      folder,
      removed: await get(folder + removedMark),
    })),
  );
}

export async function userPackReader(name: string): Promise<PackReader> {
  const pack = (await userPacks()).find((each) => each.name === name);
  return async (file) => {
    const bytes = pack && (await get(pack.folder + file));
    if (bytes) return bytes;
    throw new Error(
      "your own vectors are no longer in this browser. Choose others under Research.",
    );
  };
}

/** Adds a pack in one transaction, and gives the name that tells it from the others. */
export async function storeUserPack(pack: Map<string, Uint8Array>): Promise<string> {
  const wanted = (await parseManifest(pack.get(manifestFile) as Uint8Array)).name;
  const taken = (await userPacks()).map(({ name }) => name);
  let name = wanted;
  for (let copy = 2; taken.includes(name); copy++) name = `${wanted} (${copy})`;
  await withDatabase(async (db) => {
    const { store, done } = db.transaction(files, "readwrite");
    await Promise.all([
      ...Array.from(pack, ([file, bytes]) => store.put(bytes, `${name}/${file}`)),
      done,
    ]);
  });
  return name;
}

export async function markRemoved(
  { folder }: UserPack,
  removed: UserPack["removed"],
): Promise<void> {
  await withDatabase((db) => db.put(files, removed, folder + removedMark));
}

/** Does nothing if another tab has brought it back. */
export async function deleteRemoved({ folder }: UserPack): Promise<void> {
  const keys = (await allKeys()).filter((key) => folderOf(key) === folder);
  await withDatabase(async (db) => {
    const { store, done } = db.transaction(files, "readwrite");
    const isRemoved = await store.get(folder + removedMark);
    await Promise.all([...(isRemoved ? keys.map((key) => store.delete(key)) : []), done]);
  });
}
