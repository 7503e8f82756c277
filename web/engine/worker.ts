// The one worker. It holds the module; each service on it is created on request.

import { expose } from "comlink";
import { type Core, loadCore } from "./core.ts";
import { carryErrors } from "./transfer.ts";

let core: Core;

const services = {
  async start(wasm: Uint8Array): Promise<void> {
    core = await loadCore(wasm);
  },
};

export type Services = typeof services;

carryErrors();
expose(services);
