// The one worker. It holds the module; each service on it is created on request.

import { expose, proxy } from "comlink";
import { type Choice, crossValidate } from "../choice-rule.ts";
import { type Core, loadCore } from "../core.ts";
import { Engine } from "../engine.ts";
import { fetched } from "../errors.ts";
import type { Settings } from "../family/settings.ts";
import type { World } from "../family/world.ts";
import type { BundleReader } from "../pack/bundles.ts";
import { Store } from "../pack/store.ts";
import type { PackReader } from "../types.ts";
import { carryErrors } from "./transfer.ts";

let core: Core;

const services = {
  async start(wasm: Uint8Array): Promise<void> {
    core = await loadCore(wasm);
  },
  openEngine: async (read: PackReader, readBundle?: BundleReader) =>
    proxy(new Engine(await Store.open(core, read, readBundle))),
  crossValidate: (choices: Choice[], folds: number) => crossValidate(core, choices, folds),
  async familyLab(world: World, settings: Settings, runs: number, moments: number[]) {
    const { Lab } = await fetched(import("../family/lab.ts"));
    return proxy(new Lab(core, world, settings, runs, moments));
  },
};

export type Services = typeof services;

carryErrors();
expose(services);
