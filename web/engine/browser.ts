// The library in a page or a worker.

import { packOf } from "./arguments.ts";
import { Engine, loadCore, RelataError } from "./index.ts";
import { fetchBytes } from "./pack/fetch-bytes.ts";
import { packFiles, wasm } from "./shipped.js";

export * from "./index.ts";

function shipped(file: string): URL {
  const url = packFiles[file];
  if (!url) throw new RelataError("download", `The shipped pack has no file ${file}.`);
  return url;
}

/** Opens the shipped pack, or the one in the folder at the URL `pack`. */
export async function open(options: { pack?: string } = {}): Promise<Engine> {
  const folder = packOf(options)?.replace(/\/$/, "");
  const core = await loadCore(await fetchBytes(wasm));
  return Engine.open(core, (file, fresh) =>
    fetchBytes(folder === undefined ? shipped(file) : `${folder}/${file}`, fresh),
  );
}
