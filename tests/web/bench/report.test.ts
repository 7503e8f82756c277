import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { tableOf, withBlock } from "../../../scripts/bench/support/report.ts";

test("measurements with columns share a row, and a missed floor is marked", () => {
  const table = tableOf([
    { what: "Speed-up", column: "Small", value: 4.4, unit: "×", atLeast: 4.5 },
    { what: "Time", column: "Large", value: 1234.5, unit: "ms" },
    { what: "Speed-up", column: "Large", value: 5, unit: "×", atLeast: 4.5 },
  ]);
  expect(table.split("\n").slice(2)).toEqual([
    "| Speed-up | 4.4× **missed** | 5× | 4.5× |",
    "| Time |  | 1,235 ms |  |",
  ]);
});

test("rows without columns stay apart, and a figure that is no number misses its floor", () => {
  const row = { what: "Memory", unit: "MB", atMost: 1 } as const;
  const table = tableOf([1, Number.NaN].map((value) => ({ ...row, value })));
  expect(table).toContain("| Memory | 1 MB | 1 MB |\n| Memory | NaN MB **missed** | 1 MB |");
});

test("the page has a place for every benchmark, and only that place is rewritten", () => {
  const page = readFileSync("docs/performance.md", "utf8");
  const names = readdirSync("scripts/bench").flatMap(
    (file) => file.match(/^(?!measure)(.*)\.ts$/)?.[1] ?? [],
  );
  expect(names).toContain("search");
  for (const name of [...names, "machine"])
    expect(withBlock(page, name, "$& new")).toContain("$& new");
  expect(withBlock("<!-- bench: a -->\n\n| 1 |\n| 2 |\n\nKept.\n", "a", "| 3 |")).toBe(
    "<!-- bench: a -->\n\n| 3 |\n\nKept.\n",
  );
  expect(() => withBlock(page, "other", "")).toThrow("bench: other");
});
