// models/results.json, which the site and the docs show, must describe the shipped pack.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openEngine } from "../../web/cli/engine.ts";
import { root } from "../../web/cli/files.ts";
import { withFigures } from "../../web/reproduce/markdown.ts";
import { findEstimate, readReport, tablesOf } from "../../web/reproduce/report.ts";

const report = readReport(readFileSync(join(root, "models", "results.json"), "utf8"));

test("the published figures are of the shipped pack, and the docs show them", async () => {
  expect(report.pack.hash, "run reproduce --all, then npm run results").toBe(
    (await openEngine()).info().hash,
  );
  const page = readFileSync(join(root, "docs", "evaluation.md"), "utf8");
  // The formatter pads the tables.
  const squeezed = (text: string) => text.replace(/[ -]/g, "");
  expect(squeezed(page)).toBe(squeezed(withFigures(page, report)));
});

test("as recorded there, relata meets the floors that take a refit to measure", () => {
  const figure = (table: string, measure: string) =>
    findEstimate(tablesOf(report.sections), table, "relata", measure)?.value ?? Number.NaN;
  expect(figure("relations-unseen", "firstAnswer")).toBeGreaterThanOrEqual(0.25);
  expect(figure("relations-unseen", "medianRank")).toBeLessThanOrEqual(8);
  expect(figure("typicality-unseen", "spearman")).toBeGreaterThanOrEqual(0.23);
});
