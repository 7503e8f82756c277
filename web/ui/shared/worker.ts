import { type Remote, wrap } from "comlink";
import { carryErrors } from "../../engine/worker/transfer.ts";
import type { Services } from "../../engine/worker/worker.ts";
import CoreWorker from "../../engine/worker/worker.ts?worker";
import { fetchAsset } from "./assets.ts";

carryErrors();

const started: (Promise<Remote<Services>> | undefined)[] = [];

async function start(index: number): Promise<Remote<Services>> {
  const worker = new CoreWorker();
  const remote = wrap<Services>(worker);
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error("Relata's background script could not be loaded."));
  });
  try {
    await Promise.race([fetchAsset("relata.wasm").then((wasm) => remote.start(wasm)), failed]);
    return remote;
  } catch (error) {
    worker.terminate();
    started[index] = undefined;
    throw error;
  }
}

/**
 * The worker, started on first use. After a failure the next call tries again. Work that is shared
 * among cores asks for further ones by `index`.
 */
export function services(index = 0): Promise<Remote<Services>> {
  // One at a time: WebKit leaves a worker outside the service worker, and so without its code when
  // offline, if another is loading the same script.
  started[index] ??= Promise.allSettled(started).then(() => start(index));
  return started[index];
}
