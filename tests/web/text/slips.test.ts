import fc from "fast-check";
import { expect, test } from "vitest";
import { oneSlipApart, slipCost } from "../../../web/text/slips.ts";

/** Optimal string alignment, by the textbook table. */
function alignment(a, b) {
  const d = Array.from({ length: a.length + 1 }, (_, i) => [i]);
  for (let j = 1; j <= b.length; j++) d[0][j] = j;
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const change = d[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
      d[i][j] = Math.min(d[i - 1][j] + 1, d[i][j - 1] + 1, change);
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1])
        d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
    }
  }
  return d[a.length][b.length];
}

test("slips are counted as the textbook table counts them", () => {
  const word = fc.string({ unit: fc.constantFrom("a", "b", "c"), minLength: 5, maxLength: 8 });
  fc.assert(
    fc.property(word, word, (a, b) => {
      expect(slipCost(a, b)).toBe(alignment(a, b) <= 2 ? alignment(a, b) : Infinity);
    }),
    { numRuns: 2000 },
  );
});

test.each([
  ["acorn", "accorn", true],
  ["bear", "baer", true],
  ["son", "sun", false],
  ["cat 1", "cat 2", false],
])("%s and %s are one slip apart: %s", (a, b, apart) => {
  expect(oneSlipApart(a, b)).toBe(apart);
});
