// models/results.json, which the site and the docs show, must describe the shipped pack.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openEngine } from "../../web/cli/engine.ts";
import { root } from "../../web/cli/files.ts";
import { figuresPage } from "../../web/reproduce/markdown.ts";
import { findEstimate, readReport, tablesOf } from "../../web/reproduce/report.ts";

const read = (name: string) => readReport(readFileSync(join(root, "models", name), "utf8"));
const report = read("results.json");

test("the published figures are of the shipped pack, and the docs show them", async () => {
  expect(report.pack.hash, "run reproduce --all, then npm run results").toBe(
    (await openEngine()).info().hash,
  );
  const page = readFileSync(join(root, "docs", "results.md"), "utf8");
  // The formatter pads the tables.
  const squeezed = (text: string) => text.replace(/[ -]/g, "");
  expect(squeezed(page)).toBe(squeezed(figuresPage(report, read("results-word2vec.json"))));
});

test.each(["calibrationError", "unrelatedError"])(
  "over five folds, %s is at most .05",
  (measure) => {
    const error = findEstimate(tablesOf(report.sections), "two-words", "relata", measure);
    expect(error?.value).toBeLessThanOrEqual(0.05);
  },
);
