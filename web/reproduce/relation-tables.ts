// Simulation 1a's table and figure, for training pairs and unseen pairs alike.

import { loadRelations } from "../datasets/training.ts";
import type { RelationExamples } from "../engine/types.ts";
import { groupsOf, type ResultTable } from "../statistics/result-table.ts";
import type { RelationProblem } from "./problems.ts";
import type { ChartSpec, Folders } from "./section.ts";

const blanks = { first: "W1", second: "W2" };

export const semevalOnly = (relations: RelationExamples[]): RelationExamples[] =>
  relations.filter(({ info }) => info.source === "semeval");

export const semevalRelations = async ({ data, sources }: Folders) =>
  semevalOnly(await loadRelations(data, sources));

/** The paper's W1 has the first word missing, and W2 the second. */
export function relationGroups({ category, prompt }: RelationProblem): string[] {
  const blank = blanks[prompt.missing];
  return [blank, category, `${category}, ${blank}`];
}

/** The ten categories: the groups that are also split by missing word. */
export const categoriesOf = (table: ResultTable): string[] =>
  groupsOf(table).filter((name, _, all) => all.includes(`${name}, ${blanks.first}`));

export function relationCharts(table: ResultTable, pairs: string, note?: string): ChartSpec[] {
  return [
    { title: `Rank of the right word, ${pairs}`, table: table.id, measure: "medianRank", note },
    { title: `First answer is right, ${pairs}`, table: table.id, measure: "firstAnswer" },
    ...Object.entries(blanks).map(([word, blank]) => ({
      title: `Figure 1 redrawn, ${pairs}: ${word} word missing (${blank})`,
      table: table.id,
      measure: "medianRank",
      groups: categoriesOf(table).map((category) => `${category}, ${blank}`),
    })),
  ];
}
