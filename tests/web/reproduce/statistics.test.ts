import { expect, test } from "vitest";
import type { Pair } from "../../../web/engine/types.ts";
import { maxDiffAccuracy, spearman } from "../../../web/reproduce/ratings.ts";
import {
  bootstrapSettings,
  meanEstimate,
  medianEstimate,
  miss,
  plainQuantile,
  shareEstimate,
} from "../../../web/statistics/estimates.ts";

const sample = Array.from({ length: 80 }, (_, at) => ((at * 37) % 101) + 1);

test("quartiles are NumPy's", () => {
  expect([0.25, 0.5, 0.75].map((p) => plainQuantile(sample, p)?.value)).toEqual([
    25.5, 50.5, 76.25,
  ]);
});

// The references are scipy.stats.bootstrap's percentile intervals from 50,000 resamples. A
// median of whole numbers moves in steps of a half.
test.each([
  ["mean", meanEstimate, 44.575, 57.4625, 0.15],
  ["median", medianEstimate, 40, 61, 0.51],
])("the interval of the %s is SciPy's", (_, estimate, low, high, tolerance) => {
  const { resamples } = bootstrapSettings;
  bootstrapSettings.resamples = 50_000;
  const found = estimate(sample);
  bootstrapSettings.resamples = resamples;
  expect(Math.abs(Number(found?.low) - low)).toBeLessThan(tolerance);
  expect(Math.abs(Number(found?.high) - high)).toBeLessThan(tolerance);
});

test("a share of none has the interval of scipy.stats.binomtest", () => {
  expect(shareEstimate(Array(80).fill(0))).toEqual({
    value: 0,
    low: 0,
    high: expect.closeTo(0.04506, 4),
  });
});

test("misses move a median, and become it once they are half", () => {
  expect(medianEstimate([1, 2, 9, miss, miss])?.value).toBe(9);
  expect(medianEstimate([1, 2, miss, miss])?.value).toBeNull();
  expect(medianEstimate([])).toBeUndefined();
});

const pairs = ["a", "b", "c", "d", "e"].map((word): Pair => [word, "x"]);
const scores = new Map(Object.entries({ "a:x": 0.9, "b:x": 0.2, "c:x": 0.2, "e:x": 0.5 }));

test("Spearman's correlation is SciPy's, with ties and with an unknown pair last", () => {
  const rated = [40, 10, -5, 10, -30].map((rating, at) => ({ pair: pairs[at] as Pair, rating }));
  expect(spearman(scores, rated)).toBeCloseTo(0.1315789, 6);
});

test("MaxDiff goes by the majority, and a model's tie by chance", () => {
  const [a, b, c, , e] = pairs as [Pair, Pair, Pair, Pair, Pair];
  const asked = [a, b, c, e];
  const answers = [
    { pairs: asked, most: a, least: b },
    { pairs: asked, most: e, least: b },
    { pairs: asked, least: c },
  ];
  // Most: a is one of two equal majorities. Least: the model ties b, the majority, with c.
  expect(maxDiffAccuracy(scores, answers)).toBe((1 + 0.5) / 2);
});
