// Variants of a model on the same problems, each against a reference.

import { meanOf, type Statistic } from "../statistics/result-table.ts";
import { completionStatistics, type Solved } from "./completion.ts";

export interface Paired extends Solved {
  /** Absent in the reference's own row. */
  reference?: Solved;
}

export const against = (variant: Solved[], reference: Solved[]): Paired[] =>
  variant.map((solved, at) => ({ ...solved, reference: reference[at] }));

export const pairedStatistics: Statistic<Paired>[] = [
  ...completionStatistics.filter(({ key }) =>
    ["medianRank", "firstAnswer", "topTen"].includes(key),
  ),
  meanOf(
    "change",
    "Change in first answer",
    ({ rank, reference }) => reference && Number(rank === 1) - Number(reference.rank === 1),
    "correlation",
  ),
  meanOf(
    "same",
    "Same first word",
    ({ first, reference }) => reference && first?.text === reference.first?.text,
  ),
];

/** Groups a problem by the data set that it comes from. */
export const bySource = ({ prompt }: { prompt: { kind: string } }): string[] => [
  prompt.kind === "relation" ? "SemEval" : "Peterson 1c",
];
