import { ifPresent } from "../datasets/folder.ts";
import { loadRelations } from "../datasets/training.ts";
import { among } from "../engine/teaching/withholding.ts";
import type { Pair, RelationExamples } from "../engine/types.ts";
import { noOverlap } from "./report.ts";
import type { Folders } from "./section.ts";

export const pairsOf = ({ pairs, rated = [] }: RelationExamples): Pair[] => [
  ...pairs,
  ...rated.map(({ pair }) => pair),
];

/**
 * Gives the group `noOverlap` to an item none of whose pairs is in SemEval, in pairs.csv or among
 * `more`. Without SemEval nobody can tell, and no item gets it.
 */
export async function overlapGroups(
  { data, sources }: Folders,
  more: Pair[] = [],
): Promise<(pairs: Pair[]) => string[]> {
  const relations = await ifPresent(loadRelations(data, sources));
  const isTrained = among([...(relations ?? []).flatMap(pairsOf), ...more]);
  return (pairs) => (relations && !pairs.some(isTrained) ? [noOverlap] : []);
}
