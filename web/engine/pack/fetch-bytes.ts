import { RelataError } from "../errors.ts";

/** A whole file over HTTP. `fresh` bypasses the browser's cache, for one that arrived damaged. */
export async function fetchBytes(
  url: string | URL,
  fresh = false,
  init?: RequestInit,
): Promise<Uint8Array> {
  try {
    const response = await fetch(url, { cache: fresh ? "reload" : "default", ...init });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw new RelataError("download", `${url} could not be loaded: ${(cause as Error).message}.`);
  }
}
