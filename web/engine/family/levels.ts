// The levels of a world's taxonomy, along which its subjects' representations draw apart.

import { group, mean } from "d3-array";
import { nameKey } from "../../text/normalise.ts";
import type { World } from "./world.ts";

/** The pairs of subjects that share the same number of `is_a` facts. */
export interface Level {
  /** The kinds that tell its first pair apart: "plant / animal". */
  name: string;
  pairs: { first: number; second: number }[];
}

/** Broadest first. A world that withholds a fact is followed by its answers instead, and has none. */
export function levelsOf({ subjects, facts, questions }: World): Level[] {
  const kinds = subjects.map((name) =>
    facts.flatMap(({ subject, relation, object }) =>
      subject === name && nameKey(relation) === "isa" ? object : [],
    ),
  );
  if (questions.length > 0 || kinds.some((own) => own.length === 0)) return [];
  const only = (a: number, b: number) => kinds[a]?.find((kind) => !kinds[b]?.includes(kind));
  const pairs = kinds.flatMap((own, second) =>
    kinds.slice(0, second).map((other, first) => ({
      first,
      second,
      shared: own.filter((kind) => other.includes(kind)).length,
      name: `${only(first, second) ?? subjects[first]} / ${only(second, first) ?? subjects[second]}`,
    })),
  );
  return [...group(pairs, ({ shared }) => shared)]
    .sort(([a], [b]) => a - b)
    .map(([, same]) => ({ name: same[0]?.name as string, pairs: same }));
}

/** The mean Euclidean distance between the representations of a level's pairs. */
export function separation({ pairs }: Level, points: number[][]): number {
  return mean(pairs, ({ first, second }) =>
    Math.hypot(
      ...(points[first] ?? []).map((value, unit) => value - (points[second]?.[unit] ?? 0)),
    ),
  ) as number;
}
