// Against SciPy: expected.py wrote expected.json.

import { range } from "d3-array";
import { expect, test } from "vitest";
import { fitChoiceRules, probabilities } from "../../../web/statistics/choice-rule.ts";
import { pearson, spearman } from "../../../web/statistics/correlation.ts";
import { meanWithInterval, splitHalfReliability } from "../../../web/statistics/means.ts";
import scipy from "./expected.json";

const byItem = range(12).map((item) => scipy.ratings.map((row) => row[item] as number));
const means = scipy.means.map(([value = 0]) => value);

test("means and their intervals", () => {
  expect(byItem.map((values) => Object.values(meanWithInterval(values) ?? {}))).toEqual(
    scipy.means.map((row) => row.map((value) => expect.closeTo(value, 8))),
  );
  expect(meanWithInterval([3])).toEqual({ value: 3 });
});

test("random halves give the reliability of all possible halves", () => {
  const items = byItem.map((values) => ({ values, people: range(8) }));
  expect(splitHalfReliability(items, 8)).toBeCloseTo(scipy.reliability, 2);
  expect(splitHalfReliability(items.slice(0, 2), 8)).toBeUndefined();
});

test("correlations, with ties", () => {
  expect(pearson(scipy.scores, means)).toBeCloseTo(scipy.pearson, 10);
  expect(spearman(scipy.scores, means)).toBeCloseTo(scipy.spearman, 10);
  expect(pearson([0.1, 0.1, 0.1], [1, 2, 3])).toBeNaN();
});

test("the choice rule of greatest likelihood", () => {
  const choices = scipy.utilities.map((utilities, at) => ({
    utilities,
    counts: scipy.counts[at] as number[],
  }));
  expect(fitChoiceRules(choices, [range(20)])).toEqual([
    {
      temperature: expect.closeTo(scipy.fit.temperature, 4),
      lapse: expect.closeTo(scipy.fit.lapse, 4),
      logLikelihood: expect.closeTo(scipy.fit.logLikelihood, 4),
    },
  ]);
});

test("a word that a model lacks is given only by a lapse", () => {
  const rule = { temperature: 1, lapse: 0.5 };
  expect(probabilities([0, -Infinity], rule)).toEqual([0.75, 0.25]);
  expect(probabilities([-Infinity, -Infinity], rule)).toEqual([0.5, 0.5]);
});
