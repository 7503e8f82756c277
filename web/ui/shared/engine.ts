import { proxy, type Remote } from "comlink";
import type { Engine } from "../../engine/engine.ts";
import { fetchAsset } from "./assets.ts";
import { services } from "./worker.ts";

let opened: Promise<Remote<Engine>> | undefined;

async function open(): Promise<Remote<Engine>> {
  const read = (file: string, fresh: boolean) => fetchAsset(`pack/${file}`, fresh);
  return (await services()).openEngine(proxy(read));
}

/** The engine in the worker, opened on first use. After a failure the next call tries again. */
export function engine(): Promise<Remote<Engine>> {
  opened ??= open().catch((error) => {
    opened = undefined;
    throw error;
  });
  return opened;
}
