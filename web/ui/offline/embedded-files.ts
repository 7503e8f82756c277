// The site's files inside relata.html: each is gzipped, in base 64, in a script element.

import { RelataError } from "../../engine/errors.ts";

/** The app starts while the browser is still reading the files that follow it. */
function parsed(): Promise<unknown> | undefined {
  if (document.readyState !== "loading") return undefined;
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}

async function decode(base64: string): Promise<Uint8Array> {
  const binary = atob(base64);
  const packed = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) packed[at] = binary.charCodeAt(at);
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export async function readEmbedded(path: string): Promise<Uint8Array> {
  await parsed();
  const base64 = document.getElementById(`file:${path}`)?.textContent;
  const bytes = base64 && (await decode(base64).catch(() => undefined));
  if (bytes) return bytes;
  throw new RelataError(
    "download",
    `This copy of relata.html is cut short or damaged at ${path}. Copy or download it again.`,
  );
}
