// The stored files of one site. Files are stored under their hashes, so that two builds can lie
// side by side, and one record says which build is the offline copy.

import { type Copy, integrityOf, isNamedByHash, parseCopy, type SiteFile } from "./formats.ts";

const checksum = "Relata-Integrity";

export class CopyCache {
  /** Holds the address, because every copy of the site on an origin sees the same caches. */
  private readonly name: string;
  private readonly recordKey: string;

  constructor(readonly site: string) {
    this.name = `relata ${site}`;
    this.recordKey = `${site}offline-copy`;
  }

  /** Runs a change while no other tab makes one. */
  exclusively<Result>(change: () => Promise<Result>): Promise<Result> {
    return navigator.locks.request(this.name, change) as Promise<Result>;
  }

  async copy(): Promise<Copy | undefined> {
    const json = await (await this.match(this.recordKey))?.json().catch(() => undefined);
    return json === undefined ? undefined : parseCopy(json);
  }

  async setCopy(copy: Copy): Promise<void> {
    await (await caches.open(this.name)).put(this.recordKey, new Response(JSON.stringify(copy)));
  }

  /** A file that was damaged in storage is dropped. */
  async read(path: string, hash = ""): Promise<Response | undefined> {
    const key = this.keyOf(path, hash);
    const stored = await this.match(key);
    if (!stored) return undefined;
    const bytes = new Uint8Array(await stored.arrayBuffer().catch(() => new ArrayBuffer(0)));
    const { headers } = stored;
    if ((await integrityOf(bytes)) === headers.get(checksum))
      return new Response(bytes, { headers });
    await (await caches.open(this.name)).delete(key);
    return undefined;
  }

  async write({ path, hash }: SiteFile, bytes: Uint8Array, type: string): Promise<void> {
    const headers = { "Content-Type": type, [checksum]: await integrityOf(bytes) };
    const response = new Response(bytes as BufferSource, { headers });
    await (await caches.open(this.name)).put(this.keyOf(path, hash), response);
  }

  async missing<File extends SiteFile>(files: File[]): Promise<File[]> {
    const stored = new Set(await this.keys());
    return files.filter(({ path, hash }) => !stored.has(this.keyOf(path, hash)));
  }

  /** Drops the files that the offline copy does not name. */
  async tidy(): Promise<void> {
    const files = (await this.copy())?.files ?? [];
    const named = new Set([
      this.recordKey,
      ...files.map(({ path, hash }) => this.keyOf(path, hash)),
    ]);
    const cache = await caches.open(this.name);
    for (const key of await this.keys()) if (!named.has(key)) await cache.delete(key);
  }

  async clear(): Promise<void> {
    await caches.delete(this.name);
  }

  private keyOf(path: string, hash: string): string {
    return this.site + (isNamedByHash(path) ? path : `${path}?${encodeURIComponent(hash)}`);
  }

  private match(key: string): Promise<Response | undefined> {
    return caches.match(key, { cacheName: this.name });
  }

  private async keys(): Promise<string[]> {
    return (await (await caches.open(this.name)).keys()).map(({ url }) => url);
  }
}
