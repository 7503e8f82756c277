// Finds out which files the host has, and stores them once their hashes are checked.

import { bundlesOf } from "../../engine/pack/bundles.ts";
import { hashOf, type Manifest, packFiles, parseManifest } from "../../engine/pack/manifest.ts";
import { bundlePath } from "./bundle-path.ts";
import type { CopyCache } from "./copy-cache.ts";
import { integrityOf, listFile, packManifest, parseList, type SiteFile } from "./formats.ts";

const lanes = 6;
const binary = "application/octet-stream";
/** Each report is drawn, and the site has thousands of files. */
const reports = 50;
/** A download that hangs would keep other tabs from saving. */
const stalledMs = 120_000;

async function get(path: string, cache: RequestCache): Promise<[bytes: Uint8Array, type: string]> {
  const lost = () => {
    throw new Error("The site cannot be reached.");
  };
  const response = await fetch(path, { cache, signal: AbortSignal.timeout(stalledMs) }).catch(lost);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${path}.`);
  const bytes = new Uint8Array(await response.arrayBuffer().catch(lost));
  return [bytes, response.headers.get("Content-Type") ?? binary];
}

/** A shard may also lie in a bundle, and need not be downloaded again if that is stored. */
export type ServedFile = SiteFile & { inBundle?: { path: string; offset: number } };

async function filesOfPack(manifest: Manifest): Promise<ServedFile[]> {
  const places = new Map<string, ServedFile["inBundle"]>();
  for (const { name, members } of bundlesOf(manifest)) {
    const path = bundlePath(await name());
    for (const { stored, offset } of members) places.set(stored.hash, { path, offset });
  }
  return packFiles(manifest).map(({ name, hash, bytes }) => ({
    path: `pack/${name}`,
    hash,
    bytes,
    inBundle: places.get(hash),
  }));
}

/** Every file of the site, provided that the host still serves this release. */
export async function servedFiles(release: string): Promise<ServedFile[]> {
  const [json] = await get(listFile, "no-cache");
  const list = parseList(await new Response(json as BufferSource).json().catch(() => undefined));
  if (list.release !== release) {
    throw new Error("Relata has been updated since this page opened. Reload the page.");
  }
  const [manifest] = await get(packManifest, "no-store");
  return [
    ...list.files,
    { path: packManifest, hash: await integrityOf(manifest), bytes: manifest.length },
    ...(await filesOfPack(await parseManifest(manifest))),
  ];
}

async function fromBundle(copyCache: CopyCache, { inBundle, bytes }: ServedFile) {
  const stored = inBundle && (await copyCache.read(inBundle.path));
  return stored && new Uint8Array(await stored.arrayBuffer(), inBundle.offset, bytes);
}

async function saveFile(copyCache: CopyCache, file: ServedFile): Promise<void> {
  const cut = await fromBundle(copyCache, file);
  if (cut && (await hashOf(cut)) === file.hash) return copyCache.write(file, cut, binary);
  const hash = file.hash.startsWith("sha256-") ? integrityOf : hashOf;
  const attempt = async (cache: RequestCache) => {
    const [bytes, type] = await get(file.path, cache);
    if ((await hash(bytes)) !== file.hash) throw new Error(`${file.path} arrived damaged.`);
    await copyCache.write(file, bytes, type);
  };
  // What the page has already fetched comes from the HTTP cache, and is not downloaded twice.
  await attempt("force-cache").catch(() => attempt("no-store"));
}

const sizeOf = (files: SiteFile[]): number => files.reduce((sum, { bytes }) => sum + bytes, 0);

/** Stores those of the files that are missing. After a failure, what has arrived stays. */
export async function saveFiles(
  copyCache: CopyCache,
  files: ServedFile[],
  onProgress?: (done: number, total: number) => void,
): Promise<void> {
  const waiting = await copyCache.missing(files);
  const total = sizeOf(files);
  let done = total - sizeOf(waiting);
  let reported = -total;
  const failures: unknown[] = [];
  async function lane(queue: ServedFile[]): Promise<void> {
    for (let file = queue.shift(); file && failures.length === 0; file = queue.shift()) {
      if (done - reported >= total / reports) {
        reported = done;
        onProgress?.(done, total);
      }
      await saveFile(copyCache, file).catch((error) => failures.push(error));
      done += file.bytes;
    }
  }
  // The bundles are stored before what is cut from them.
  for (const bundled of [false, true]) {
    const queue = waiting.filter(({ inBundle }) => (inBundle !== undefined) === bundled);
    await Promise.all(Array.from({ length: lanes }, () => lane(queue)));
  }
  if (failures.length > 0) throw failures[0];
}
