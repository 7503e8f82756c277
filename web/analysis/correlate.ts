// How well each model's scores follow the items' mean ratings, accuracy and speed.

import { groups, max, mean } from "d3-array";
import type { Progress } from "../engine/types.ts";
import type { Scorer } from "../predictions/scorer.ts";
import { pearsonEstimate, spearman } from "../statistics/correlation.ts";
import {
  everything,
  type ResultTable,
  type Statistic,
  tabulate,
} from "../statistics/result-table.ts";
import { optionGiven } from "./compare.ts";
import { type MeasureName, type Task, taskOf } from "./measures.ts";
import { type AnsweredItem, isTimed, isTyped } from "./types.ts";

export interface Correlations {
  tables: ResultTable[];
  /** By model, one for each item; undefined where it has none. */
  scores: [model: string, scores: (number | undefined)[]][];
}

const measures: [MeasureName, label: string, of: (item: AnsweredItem) => number | undefined][] = [
  ["rating", "mean rating", ({ mean }) => mean],
  ["accuracy", "accuracy", ({ accuracy }) => accuracy],
  ["rt", "speed", (item) => (item.meanRt && isTimed(item) ? -item.meanRt : undefined)],
];

const isMeasured = (item: AnsweredItem): boolean =>
  measures.some(([, , of]) => of(item) !== undefined);

/** A complete item's fit, or by how much the model prefers a choice's key to its best rival. */
async function scoreOf(model: Scorer, item: AnsweredItem): Promise<number | undefined> {
  const { prompt, options, answers } = item;
  const word = item.candidate ?? (isTyped(item) ? answers[0] : undefined);
  if (word) return model.fit(prompt, word);
  const right = optionGiven(item, answers);
  const [utilities] = (right.length > 0 && (await model.utilities(prompt, options, true))) || [];
  const best = (isRight: boolean) =>
    max(options, (option, at) =>
      right.includes(option) === isRight ? utilities?.[at] : undefined,
    );
  const margin = (best(true) ?? Number.NaN) - (best(false) ?? Number.NaN);
  return Number.isFinite(margin) ? margin : undefined;
}

interface Point {
  groups: string[];
  score: number;
  value: number;
}

const sides = (points: Point[]) =>
  [points.map(({ score }) => score), points.map(({ value }) => value)] as const;

const statistics: Statistic<Point>[] = [
  {
    key: "pearson",
    label: "Pearson's r",
    kind: "correlation",
    of: (all) => pearsonEstimate(...sides(all)),
  },
  {
    ...{ key: "spearman", label: "Spearman's ρ", kind: "correlation" },
    of(all) {
      const value = spearman(...sides(all));
      return Number.isNaN(value) ? undefined : { value };
    },
  },
];

const method =
  "Over the n items whose words the model knows. Its score for a complete item is the relational similarity or typicality; for an item to be rejected, that score is mirrored about the task's mean. For a choice it is the lead of the key over the best other option. Speed is the trimmed time with its sign turned. The ceiling is the square root of the split-half reliability. Brackets hold 95% bootstrap intervals over items.";

export async function correlate(
  items: AnsweredItem[],
  tasks: Task[],
  models: Scorer[],
  onProgress?: Progress,
): Promise<Correlations> {
  const scores: Correlations["scores"] = [];
  for (const model of items.some(isMeasured) ? models : []) {
    const own: (number | undefined)[] = [];
    for (const item of items) {
      own.push(isMeasured(item) ? await scoreOf(model, item) : undefined);
      await onProgress?.(scores.length * items.length + own.length, models.length * items.length);
    }
    scores.push([model.name, own]);
  }
  const tables = groups([...items.entries()], ([, item]) => taskOf(item)).flatMap(
    ([task, entries]) =>
      measures.flatMap(([name, label, of]) => {
        const points = (own: (number | undefined)[]): Point[] => {
          const middle = mean(entries, ([at]) => own[at]) ?? 0;
          return entries.flatMap(([at, item]) => {
            const [given, value] = [own[at], of(item)];
            if (given === undefined || value === undefined) return [];
            const isFoil = item.candidate && item.answers.includes("invalid");
            return {
              groups: item.category ? [item.category] : [],
              value,
              score: isFoil ? 2 * middle - given : given,
            };
          });
        };
        const id = `${task} ${name}`.toLowerCase().replace(/\W+/g, "-");
        const about = { id, title: `${task}: correlation with ${label}`, method };
        const table = tabulate(
          about,
          statistics,
          scores.map(([model, own]) => [model, points(own)]),
        );
        if (!table.rows.some(({ values }) => values.pearson)) return [];
        const reliability = tasks.find((each) => each.task === task)?.reliability[name];
        if (reliability) {
          const values = { pearson: { value: Math.sqrt(reliability) } };
          table.rows.push({ model: "People, ceiling", group: everything, values });
        }
        return table;
      }),
  );
  return { tables, scores };
}
