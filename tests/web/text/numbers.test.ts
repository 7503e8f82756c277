import { range } from "d3-array";
import { expect, test } from "vitest";
import { formatValue } from "../../../web/statistics/result-table.ts";
import { decimals, percent } from "../../../web/text/numbers.ts";

test("a half goes up, as a percentage, as a decimal and in a table of results", () => {
  for (const below of range(10, 99)) {
    const share = (10 * below + 5) / 1000;
    expect([percent(share), decimals(share, 2), formatValue(share, "share")]).toEqual([
      `${below + 1}%`,
      `0.${below + 1}`,
      `.${below + 1}`,
    ]);
  }
  expect([decimals(-0.001, 2), decimals(-1234.5, 0), percent(0.0125, 1)]).toEqual([
    "0.00",
    "-1235",
    "1.3%",
  ]);
});
