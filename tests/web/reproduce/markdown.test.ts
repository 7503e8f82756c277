import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { figuresPage } from "../../../web/reproduce/markdown.ts";
import { readReport } from "../../../web/reproduce/report.ts";

const row = (group: string, model: string, value: number) => ({
  group,
  model,
  n: 9,
  values: { right: { value } },
});
const table = (method: string) => ({
  id: "t",
  title: "Table",
  method,
  measures: [{ key: "right", label: "Right", kind: "share" as const }],
  rows: [row("All", "a", 0.5), row("All", "b", 0.5), row("All", "c", 0.25), row("far", "c", 0.25)],
});

test("the results page says a figure, a group and a section's method once", () => {
  const report = { ...readReport(readFileSync("models/results.json", "utf8")), sections: [] };
  const tables = [table("Chance is .50. First."), table("Chance is .50. Second.")];
  const page = figuresPage(report, {
    ...report,
    sections: [{ name: "s", title: "S", tables, charts: [] }],
  });
  expect(page).toContain("| All | a; b | 9 | .50 |\n|  | c | 9 | .25 |\n| far | c | 9 | .25 |");
  expect(page).toContain("**Table.** Chance is .50. First.");
  expect(page).toContain("**Table.** Second.");
});
