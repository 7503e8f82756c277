// The address at which a world's first two families are mapped.

import { exactText } from "../../engine/mapping/fact-text.ts";
import { defaultStructure } from "../../engine/mapping/types.ts";
import { type SystemRow, systemsIn } from "../../tables/fact-table.ts";
import { paramsOf } from "./state.ts";

/** Undefined unless the world has two families. The target is the one with a withheld fact. */
export function mapUrlOf(world: (SystemRow & { use: string })[]): string | undefined {
  const asked = world.find(({ use }) => use === "withheld")?.subject;
  const systems = systemsIn(world.filter(({ use }) => use !== "withheld"));
  const target =
    systems.find((rows) => rows.some(({ subject }) => subject === asked)) ?? systems[1];
  const source = systems.find((rows) => rows !== target);
  if (!source || !target) return undefined;
  const linesOf = (rows: SystemRow[]) =>
    rows
      .map(({ subject, relation, object = "" }) =>
        exactText([subject, relation.replaceAll("_", " "), object]),
      )
      .join("\n");
  const facts = { source: linesOf(source), target: linesOf(target) };
  const params = paramsOf({ source: [], target: [], facts, pins: [], structure: defaultStructure });
  return `#/map?${new URLSearchParams(Object.entries(params).filter((entry): entry is [string, string] => Boolean(entry[1])))}`;
}
