// The one shape of a table of results. Text, CSV, Markdown, HTML and charts are all made from it.

import { group } from "d3-array";
import type { Cell } from "../tables/write.ts";
import { decimals } from "../text/numbers.ts";
import {
  type Estimate,
  meanEstimate,
  medianEstimate,
  plainMean,
  plainQuantile,
  shareEstimate,
} from "./estimates.ts";

export interface Measure {
  key: string;
  label: string;
  kind: "rank" | "share" | "correlation" | "number";
}

export interface ResultRow {
  model: string;
  group: string;
  /** How many observations the row rests on. Absent for a figure quoted from a paper. */
  n?: number;
  /** By measure; one that does not apply is absent. */
  values: Record<string, Estimate | undefined>;
}

export interface ResultTable {
  /** Also the name of its files. */
  id: string;
  title: string;
  method: string;
  measures: Measure[];
  rows: ResultRow[];
  /** The groups that a summary shows; by default only `everything`. */
  headline?: string[];
}

/** The group that every observation belongs to. */
export const everything = "All";

export interface Observation {
  /** Besides `everything`. */
  groups: string[];
}

export interface Statistic<T> extends Measure {
  of(observations: T[]): Estimate | undefined;
}

type Reader<T> = (observation: T) => number | boolean | undefined;

const picked = <T>(observations: T[], pick: Reader<T>): number[] =>
  observations.map(pick).flatMap((value) => (value === undefined ? [] : Number(value)));

export function meanOf<T>(
  key: string,
  label: string,
  pick: Reader<T>,
  kind: Measure["kind"] = "share",
): Statistic<T> {
  const estimate = kind === "share" ? shareEstimate : meanEstimate;
  return { key, label, kind, of: (all) => estimate(picked(all, pick)) };
}

/** The median with its interval, and the quartiles. */
export function rankStatistics<T>(pick: Reader<T>): Statistic<T>[] {
  const quartile = (key: string, label: string, p: number): Statistic<T> => ({
    key,
    label,
    kind: "rank",
    of: (all) => plainQuantile(picked(all, pick), p),
  });
  const of = (all: T[]) => medianEstimate(picked(all, pick));
  return [
    { key: "medianRank", label: "Median rank", kind: "rank", of },
    quartile("lowerQuartile", "Q1", 0.25),
    quartile("upperQuartile", "Q3", 0.75),
  ];
}

/** The share of observations whose words the model knows. */
export const coverage: Statistic<{ covered?: boolean | number }> = {
  key: "coverage",
  label: "Coverage",
  kind: "share",
  of: (all) => plainMean(picked(all, ({ covered }) => covered)),
};

/** One row for each group and model. A model without observations is left out. */
export function tabulate<T extends Observation>(
  about: Omit<ResultTable, "measures" | "rows">,
  statistics: Statistic<T>[],
  byModel: Iterable<readonly [string, T[]]>,
): ResultTable {
  const entries = [...byModel].flatMap(([model, observations]) =>
    observations.flatMap((observation) =>
      [...new Set([everything, ...observation.groups])].map((name) => ({
        model,
        name,
        observation,
      })),
    ),
  );
  const grouped = group(
    entries,
    ({ name }) => name,
    ({ model }) => model,
  );
  const rows = [...grouped].flatMap(([name, models]) =>
    [...models].map(([model, members]) => {
      const observations = members.map(({ observation }) => observation);
      const values = Object.fromEntries(statistics.map(({ key, of }) => [key, of(observations)]));
      return { model, group: name, n: members.length, values };
    }),
  );
  return { ...about, measures: statistics.map(({ of: _, ...measure }) => measure), rows };
}

/** A row of figures that a paper prints. */
export function quoted(
  model: string,
  values: Record<string, number>,
  name = everything,
): ResultRow {
  const estimates = Object.entries(values).map(([key, value]) => [key, { value }]);
  return { model, group: name, values: Object.fromEntries(estimates) };
}

export const rowsOf = (table: ResultTable, name = everything): ResultRow[] =>
  table.rows.filter((row) => row.group === name);

export const groupsOf = (table: ResultTable): string[] => [
  ...new Set(table.rows.map((row) => row.group)),
];

export function formatValue(value: number | null, kind: Measure["kind"]): string {
  if (value === null) return "miss";
  if (kind === "rank")
    return value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 1 : 0 });
  return decimals(value, 2)
    .replace(/^(-?)0/, "$1")
    .replace("-", "−");
}

export function formatEstimate(estimate: Estimate | undefined, kind: Measure["kind"]): string {
  if (!estimate) return "";
  const { value, low, high } = estimate;
  if (low === undefined || high === undefined) return formatValue(value, kind);
  return `${formatValue(value, kind)} [${formatValue(low, kind)}, ${formatValue(high, kind)}]`;
}

export interface Grid<Value = Cell> {
  columns: string[];
  rows: Value[][];
}

/** For reading: estimates as text, and no column that says nothing. */
export function displayGrid({ measures, rows }: ResultTable): Grid<string> {
  const names = [...new Set(rows.map((row) => row.group))];
  const shown = measures.filter(({ key }) => rows.some((row) => row.values[key]));
  const grouped = <T>(cell: T): T[] => (names.length > 1 ? [cell] : []);
  return {
    columns: [...grouped("Group"), "Model", "n", ...shown.map(({ label }) => label)],
    rows: rows
      .toSorted((x, y) => names.indexOf(x.group) - names.indexOf(y.group))
      .map((row) => [
        ...grouped(row.group),
        row.model,
        row.n?.toLocaleString("en") ?? "",
        ...shown.map(({ key, kind }) => formatEstimate(row.values[key], kind)),
      ]),
  };
}

/** For further analysis: one estimate a row, unrounded. R and pandas read "Inf", a miss, as infinite. */
export function tidyGrid({ measures, rows }: ResultTable): Grid {
  const cell = (value?: number | null): Cell => (value === null ? "Inf" : value);
  return {
    columns: ["model", "group", "n", "measure", "value", "low", "high"],
    rows: rows.flatMap((row) =>
      measures.flatMap(({ key }) => {
        const estimate = row.values[key];
        if (!estimate) return [];
        const { value, low, high } = estimate;
        return [[row.model, row.group, row.n, key, cell(value), cell(low), cell(high)]];
      }),
    ),
  };
}
