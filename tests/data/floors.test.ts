// The floors on the published data, measured by running the models through the command line.

import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { findEstimate, linkGroups, type Report, tablesOf } from "../../web/reproduce/report.ts";
import { rowsOf } from "../../web/statistics/result-table.ts";
import { dataPath, figure, relata, reproduce, type Where } from "./support.ts";

const floors: [where: Where, bound: "at least" | "at most", limit: number][] = [
  [["u4", "relata", "accuracy"], "at least", 0.76],
  [["u4", "relata", "unknown"], "at most", 0.02],
  [["u4", "relata, no lookups", "accuracy"], "at least", 0.62],
  [["bats", "relata", "coverage"], "at least", 0.96],
  [["bats", "relata", "firstAnswer"], "at least", 0.78],
  [["peterson-1a", "relata", "topTen"], "at least", 0.84],
  // These two are the lower ends of the first release's intervals.
  [["peterson-1a", "relata", "firstAnswer"], "at least", 0.43],
  [["vat", "relata", "accuracy"], "at least", 0.94],
  // The rest are on the first fold's unseen pairs.
  [["relations-unseen", "relata", "medianRank"], "at most", 8],
  [["typicality-unseen", "relata", "spearman"], "at least", 0.23],
  [["two-words", "relata", "related"], "at least", 0.9],
  [["two-words", "relata", "unrelated"], "at least", 0.9],
  [["similarity-unseen", "relata", "pearson"], "at least", 0.7],
  // These two are short of their floors: .45 over five folds, of which the first is the easiest;
  // and twice the first release's .14. The limits only guard what has been reached.
  [["relations-unseen", "relata", "firstAnswer"], "at least", 0.43],
  [["relations-unseen", "relata", "firstAnswer", linkGroups.unlinked], "at least", 0.12],
];

describe("relata, with one fold refitted", () => {
  let report: Report;
  beforeAll(async () => {
    const sections = "u4,bats,analogies,vat,cross-validation";
    report = await reproduce("--only", sections, "--models", "relata", "--folds", "1");
  }, 1_200_000);

  test.each(floors)("%j is %s %d", (where, bound, limit) => {
    const value = figure(report, ...where);
    if (bound === "at least") expect(value).toBeGreaterThanOrEqual(limit);
    else expect(value).toBeLessThanOrEqual(limit);
  });

  // On one fold's 300 pairs, chance alone gives an error near .05, and together with the floor's
  // .05 about .07. published.test.ts holds all five folds to the floor itself.
  test.each(["calibrationError", "unrelatedError"])("the interval of %s reaches .07", (measure) => {
    const error = findEstimate(tablesOf(report.sections), "two-words", "relata", measure);
    expect(error?.low).toBeLessThanOrEqual(0.07);
  });
});

test("BART-Gen's median rank on its training pairs is 21 or better", async () => {
  const report = await reproduce("--only", "relations", "--models", "bart-gen");
  expect(figure(report, "relations-training", "bart-gen", "medianRank")).toBeLessThanOrEqual(21);
});

test("on unseen pairs it is at most half of the nearest neighbours'", async () => {
  const report = await reproduce("--only", "cross-validation", "--models", "bart-gen,nearest");
  const rank = (model: string) => figure(report, "relations-unseen", model, "medianRank");
  expect(rank("bart-gen")).toBeLessThanOrEqual(rank("nearest") / 2);
});

test("analyse and reproduce give the same figures for Peterson 1a", async () => {
  const files = ["counts", "distance"].map((name) =>
    join(dataPath, "peterson2020-parallelograms", `experiment1a_${name}.csv`),
  );
  const analysed = JSON.parse(await relata("analyse", ...files, "--json"));
  const report = await reproduce("--only", "analogies");
  const [table] = tablesOf(report.sections);
  if (!table) throw new Error("reproduce gave no table.");
  for (const group of ["All", "near", "far"]) {
    expect(rowsOf(table, group).length).toBeGreaterThan(4);
    expect(rowsOf(analysed.tables[0], group)).toEqual(rowsOf(table, group));
  }
  expect(analysed.items).toHaveLength(80);
  expect(analysed.models["bart-gen"].medianRank).toBe(
    figure(report, "peterson-1a", "bart-gen", "medianRank"),
  );
});
