import { loadWorld, worldPath } from "../../../web/cli/family.ts";
import { buildWorld } from "../../../web/engine/family/world.ts";
import { findSimulation } from "../../../web/family/simulations.ts";
import { readWorld } from "../../../web/tables/world.ts";

export const shipped = (id: string) => loadWorld(worldPath(findSimulation(id)));

export const worldOf = async (...rows: string[]) =>
  buildWorld(await readWorld(["subject,relation,object,use", ...rows].join("\n")));
