// Mapping at the usual size, at twenty concepts a side, and at the limit; and of stated facts.

import { sourcesFolder } from "../../web/cli/data-folder.ts";
import { openEngine } from "../../web/cli/engine.ts";
import { readOwnMappings } from "../../web/datasets/mappings.ts";
import { mappingLimits } from "../../web/engine/mapping/types.ts";
import { isomorphicSystems } from "../../web/reproduce/isomorphic-systems.ts";
import { bestOf, type Measurement } from "./measure.ts";

/** A wait that is not noticed. */
const instantMs = 200;

export default async function (): Promise<Measurement[]> {
  const engine = await openEngine();
  const problems = await readOwnMappings(sourcesFolder);
  const first = (side: "source" | "target", count: number) =>
    [...new Set(problems.flatMap((problem) => problem[side]))].slice(0, count);
  const { concepts } = mappingLimits;
  const sizes = [
    [7, 7, "exhaustive"],
    [9, 9, "the largest exhaustive search"],
    [20, 20, "annealed"],
    [20, 10, "with ten partners generated"],
    [concepts, concepts, "the limit"],
  ] as const;

  const rows: Measurement[] = [];
  for (const [sources, targets, note] of sizes) {
    const problem = { source: first("source", sources), target: first("target", targets) };
    rows.push({
      what: `Map ${sources} concepts onto ${targets} (${note})`,
      value: await bestOf(5, () => engine.map(problem)),
      unit: "ms",
      atMost: targets === 20 ? instantMs : undefined,
    });
  }
  for (const [concepts, facts] of [
    [20, 60],
    [mappingLimits.concepts, mappingLimits.facts],
  ] as const) {
    const times = [];
    for (let seed = 1; seed <= 10; seed++) {
      const problem = isomorphicSystems(concepts, facts, seed);
      times.push(await bestOf(3, () => engine.map(problem)));
    }
    rows.push({
      what: `Map ${facts} facts about ${concepts} made-up names (the slowest of ten)`,
      value: Math.max(...times),
      unit: "ms",
      atMost: facts === 60 ? instantMs : undefined,
    });
  }
  return rows;
}
