// The floors that need no refit of relata's ranker, measured through the command line.

import { join } from "node:path";
import { expect, test } from "vitest";
import { tablesOf } from "../../web/reproduce/report.ts";
import { rowsOf } from "../../web/statistics/result-table.ts";
import { dataPath, figure, relata, reproduce } from "./support.ts";

test("BART-Gen's median rank on its training pairs is 21 or better", async () => {
  const report = await reproduce("--only", "relations", "--models", "bart-gen");
  expect(figure(report, "relations-training", "bart-gen", "medianRank")).toBeLessThanOrEqual(21);
});

test("on unseen pairs it is at most half of the nearest neighbours'", async () => {
  const report = await reproduce("--only", "cross-validation", "--models", "bart-gen,nearest");
  const rank = (model: string) => figure(report, "relations-unseen", model, "medianRank");
  expect(rank("bart-gen")).toBeLessThanOrEqual(rank("nearest") / 2);
});

test("relata meets its floors on Peterson 1a and the VAT", async () => {
  const report = await reproduce("--only", "analogies,vat", "--models", "relata");
  expect(figure(report, "peterson-1a", "relata", "firstAnswer")).toBeGreaterThanOrEqual(0.25);
  expect(figure(report, "peterson-1a", "relata", "topTen")).toBeGreaterThanOrEqual(0.55);
  expect(figure(report, "vat", "relata", "accuracy")).toBeGreaterThanOrEqual(0.76);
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
