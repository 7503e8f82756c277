// Ratings, accuracy and times: by item and by condition, and how reliable the items' means are.

import { groups, mean, median, sum } from "d3-array";
import {
  type Mean,
  meanWithInterval,
  splitHalfReliability,
  usualRange,
} from "../statistics/means.ts";
import type { Grid } from "../statistics/result-table.ts";
import { kindOf } from "../study/trials/index.ts";
import { decimals, percent } from "../text/numbers.ts";
import type { ResponseList } from "./response-list.ts";
import {
  type ItemMeasures,
  isTimed,
  isTyped,
  type Labels,
  type Question,
  type Response,
  unrecorded,
} from "./types.ts";

type Answer = Response<Question>;
type Answers = ResponseList<Question>;

export const trimming = { fastestMs: 200, deviations: 2.5 };

export const measuresMethod = `Times are those of answers that were not wrong. The median takes them all; the trimmed mean leaves out those under ${trimming.fastestMs} ms, and then those more than ${trimming.deviations} standard deviations from the person's own mean in that task. A missed deadline counts as wrong. A condition's figures are means of each person's mean. Intervals are Student's, at 95%. Reliability is the correlation of the items' means between random halves of the people, corrected by Spearman and Brown.`;

export const measureNames = {
  rating: "Mean rating",
  accuracy: "Accuracy",
  rt: "Trimmed time (ms)",
};
export type MeasureName = keyof typeof measureNames;

/** Items are compared only within a task. */
export function taskOf(item: Labels): string {
  if (item.kind !== "rating") return kindOf(item).label;
  return item.prompt.kind === "relation" ? "Typicality" : "Relational similarity";
}

/** As recorded, or else by the item's key. */
export function isCorrect({ correct, item, normalised, trial }: Answer): boolean | undefined {
  const isMarked = !trial && !isTyped(item) && item.kind !== "rating" && item.answers.length > 0;
  return (
    correct ??
    (isMarked && normalised !== unrecorded ? item.answers.includes(normalised) : undefined)
  );
}

const timeOf = (answer: Answer): number | undefined =>
  isCorrect(answer) === false || !answer.normalised ? undefined : answer.rt;

/** Gives an answer's time if it is kept. A table without participants is trimmed item by item. */
export function trimmer(answers: Answers): (answer: Answer) => number | undefined {
  const unit = ({ run, item }: Answer) => run ?? item;
  const isSlowEnough = (answer: Answer) => (timeOf(answer) ?? 0) >= trimming.fastestMs;
  const kept = answers.filter(isSlowEnough).groupBy(({ item }) => item.kind);
  const rangeOf = (own: Answers) =>
    usualRange(
      Array.from(own, ({ rt = 0 }) => rt),
      trimming.deviations,
    );
  const ranges = new Map(
    Array.from(kept, ([kind, all]) => [
      kind,
      new Map(Array.from(all.groupBy(unit), ([key, own]) => [key, rangeOf(own)])),
    ]),
  );
  return (answer) => {
    const [low = 0, high = 0] = ranges.get(answer.item.kind)?.get(unit(answer)) ?? [];
    const { rt = 0 } = answer;
    return isSlowEnough(answer) && rt >= low && rt <= high ? rt : undefined;
  };
}

export interface Condition extends Partial<Record<MeasureName, Mean>> {
  task: string;
  /** The items' category, or "All". */
  condition: string;
  items: number;
}

export interface Task {
  task: string;
  /** The share of the times that were trimmed. */
  trimmed?: number;
  reliability: Partial<Record<MeasureName, number>>;
}

export interface Measured {
  byItem: Map<Question, ItemMeasures>;
  conditions: Condition[];
  tasks: Task[];
}

/** One value for each person that the answers stand for. */
function valuesOf(
  answers: Iterable<Answer>,
  pick: (answer: Answer) => number | undefined,
): number[] {
  const values: number[] = [];
  for (const answer of answers) {
    const value = pick(answer);
    for (let left = answer.count; value !== undefined && left > 0; left--) values.push(value);
  }
  return values;
}

function reliabilityOf(items: Answers[], pick: (answer: Answer) => number | undefined) {
  const places = new Map<string | number, number>();
  const measured = items.map((answers) => {
    const [values, people]: [number[], number[]] = [[], []];
    for (const answer of answers) {
      for (const value of valuesOf([answer], pick)) {
        // Without participants, each item's nth answer stands for one person.
        const person = answer.run ?? values.length;
        if (!places.has(person)) places.set(person, places.size);
        values.push(value);
        people.push(places.get(person) as number);
      }
    }
    return { values: new Float64Array(values), people: new Uint32Array(people) };
  });
  return splitHalfReliability(measured, places.size);
}

/** `counted` are the responses to test items that count. */
export function measure(counted: Answers): Measured {
  const answers = counted.filter(
    (each) => each.rating !== undefined || each.rt !== undefined || isCorrect(each) !== undefined,
  );
  const picks: Record<MeasureName, (answer: Answer) => number | undefined> = {
    rating: ({ rating }) => rating,
    accuracy(answer) {
      const correct = isCorrect(answer);
      return correct === undefined ? undefined : Number(correct);
    },
    rt: trimmer(answers),
  };
  const each = <Value>(of: (pick: (typeof picks)["rt"], name: MeasureName) => Value) =>
    Object.fromEntries(
      Object.entries(picks).map(([name, pick]) => [name, of(pick, name as MeasureName)]),
    );

  const ofItems = [...answers.groupBy(({ item }) => item)];
  const byItem = new Map<Question, ItemMeasures>();
  for (const [item, own] of ofItems) {
    const { value, low, high } = meanWithInterval(valuesOf(own, picks.rating)) ?? {};
    byItem.set(item, {
      ...{ mean: value, low, high },
      accuracy: mean(valuesOf(own, picks.accuracy)),
      medianRt: median(valuesOf(own, timeOf)),
      meanRt: mean(valuesOf(own, picks.rt)),
      medianFirstKey: isTyped(item) ? median(own, ({ trial }) => trial?.firstKeyMs) : undefined,
    });
  }

  const conditions: Condition[] = [];
  const tasks = groups(ofItems, ([item]) => taskOf(item)).map(([task, entries]): Task => {
    const categories = groups(entries, ([item]) => item.category ?? "No category");
    for (const [condition, own] of [
      ["All", entries] as const,
      ...(categories.length > 1 ? categories : []),
    ]) {
      const people = [
        ...answers.joining(own.map(([, given]) => given)).groupBy(({ run, item }) => run ?? item),
      ];
      const means = each((pick) =>
        meanWithInterval(people.flatMap(([, given]) => mean(valuesOf(given, pick)) ?? [])),
      );
      // A share cannot leave the range from 0 to 1.
      if (means.accuracy?.low !== undefined) {
        const { value, low, high = 1 } = means.accuracy;
        means.accuracy = { value, low: Math.max(0, low), high: Math.min(1, high) };
      }
      conditions.push({ task, condition, items: own.length, ...means });
    }
    const lists = entries.map(([, given]) => given);
    const [timed, kept] = [timeOf, picks.rt].map((pick) =>
      sum(lists, (given) => valuesOf(given, pick).length),
    );
    // How long people take over an untimed item is no measure that a model is judged by.
    const isJudged = (name: MeasureName) =>
      name !== "rt" || entries.some(([item]) => isTimed(item));
    return {
      task,
      trimmed: timed ? 1 - (kept ?? 0) / timed : undefined,
      reliability: each((pick, name) => (isJudged(name) ? reliabilityOf(lists, pick) : undefined)),
    };
  });
  return { byItem, conditions, tasks };
}

const shown = (value: number | undefined, digits: number) =>
  value === undefined ? undefined : decimals(value, digits);

export function meanText({ value, low, high }: Partial<Mean> = {}, digits = 2): string {
  const [middle = "", from, to] = [value, low, high].map((each) => shown(each, digits));
  return from ? `${middle} [${from}, ${to}]` : middle;
}

/** Without the columns that are empty throughout. */
export function filled({ columns, rows }: Grid): Grid {
  const isUsed = columns.map((_, at) => rows.some((row) => (row[at] ?? "") !== ""));
  const kept = <Value>(cells: Value[]) => cells.filter((_, at) => isUsed[at]);
  return { columns: kept(columns), rows: rows.map(kept) };
}

export const conditionGrid = (conditions: Condition[]): Grid =>
  filled({
    columns: ["Task", "Condition", "Items", ...Object.values(measureNames)],
    rows: conditions.map(({ task, condition, items, rating, accuracy, rt }) => [
      ...[task, condition, items],
      ...[meanText(rating), meanText(accuracy), meanText(rt, 0)],
    ]),
  });

export const itemGrid = (items: (Question & ItemMeasures & { n: number })[]): Grid =>
  filled({
    columns: ["Item", "n", measureNames.rating, "Accuracy", "Median time (ms)", measureNames.rt],
    rows: items.map((item) => [
      ...[item.text, item.n, meanText({ ...item, value: item.mean }), shown(item.accuracy, 2)],
      ...[shown(item.medianRt, 0), shown(item.meanRt, 0)],
    ]),
  });

/** One sentence for each task that has something to say. */
export const taskSentences = (tasks: Task[]): string[] =>
  tasks.flatMap(({ task, trimmed, reliability }) => {
    const words = { rating: "ratings", accuracy: "accuracy", rt: "times" };
    const known = Object.entries(words).flatMap(([name, word]) => {
      const value = reliability[name as MeasureName];
      return value === undefined ? [] : `${decimals(value, 2)} for ${word}`;
    });
    const parts = [
      known.length > 0 && `split-half reliability is ${known.join(" and ")}`,
      trimmed && `${percent(trimmed, 1)} of times were trimmed`,
    ].filter(Boolean);
    return parts.length > 0 ? `${task}: ${parts.join("; ")}.` : [];
  });
