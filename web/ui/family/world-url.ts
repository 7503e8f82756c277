// The lab's whole state is in the address. This reads it, and refuses what is out of range.

import * as v from "valibot";
import type { Fact } from "../../engine/family/fact.ts";
import { readSettings, type Settings, settingNames } from "../../engine/family/settings.ts";
import { buildWorld, type World } from "../../engine/family/world.ts";
import { findSimulation, type Simulation } from "../../family/simulations.ts";
import { fromUrlPayload, toUrlPayload } from "../../formats/url-payload.ts";
import { readWorld } from "../../tables/world.ts";
import { withoutRelation } from "./edits.ts";
import { type Stop, stops } from "./stops.ts";

export const urlVersion = 1;

/** The parameters that decide what is trained. A change to any of them starts again. */
export const setupParams = ["v", "world", "facts", "tour", ...settingNames];

export interface Setup {
  simulation: Simulation;
  /** Whether the facts are the link's own and not the simulation's. */
  edited: boolean;
  world: World;
  settings: Settings;
  /** Set on the tour. */
  stop?: Stop;
}

const worldFiles = import.meta.glob<string>("../../../models/worlds/*.csv", {
  query: "?raw",
  import: "default",
  eager: true,
});

export function factsOf({ file }: Simulation): Promise<Fact[]> {
  return readWorld(worldFiles[`../../../models/worlds/${file}`] as string);
}

const name = v.pipe(v.string(), v.nonEmpty());
const linked = v.array(v.tuple([name, name, name, v.picklist(["taught", "withheld", "input"])]));

/** Throws if the facts are no world, so that a bad edit never reaches the address. */
export async function factsToUrl(facts: Fact[]): Promise<string> {
  return toUrlPayload(
    buildWorld(facts).facts.map((fact) => [fact.subject, fact.relation, fact.object, fact.use]),
  );
}

export async function factsFromUrl(text: string): Promise<Fact[]> {
  const parsed = v.safeParse(linked, await fromUrlPayload(text));
  if (!parsed.success) throw new Error("This link does not hold a world of facts.");
  return parsed.output.map(([subject, relation, object, use]) => ({
    subject,
    relation,
    object,
    use,
  }));
}

export async function readSetup(params: URLSearchParams): Promise<Setup> {
  if (Number(params.get("v")) > urlVersion) {
    throw new Error("This link was made by a newer Relata. Update Relata to open it.");
  }
  const simulation = findSimulation(params.get("world") ?? "3");
  const settings = readSettings((setting) => params.get(setting), simulation.settings);
  const own = params.get("facts");
  const stop = stops[Number(params.get("tour")) - 1];
  const all = await (own === null ? factsOf(simulation) : factsFromUrl(own));
  const facts = stop?.without ? withoutRelation(all, stop.without) : all;
  // Row numbers would point into a file that the user has not seen.
  const world = buildWorld(facts.map(({ line: _, ...fact }) => fact));
  return {
    simulation,
    edited: own !== null || facts !== all,
    world,
    settings,
    stop: world.questions.length > 0 ? stop : undefined,
  };
}
