// Against SciPy: expected.py wrote expected.json.

import { range } from "d3-array";
import { expect, test } from "vitest";
import { nodeCore } from "../../../web/cli/files.ts";
import { crossValidate } from "../../../web/engine/choice-rule.ts";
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

const core = await nodeCore();

test("the choice rule of greatest likelihood", () => {
  const choices = scipy.utilities.map((utilities, at) => ({
    utilities: Float64Array.from(utilities),
    counts: Float64Array.from(scipy.counts[at]),
    fold: at % 2,
  }));
  const { rules } = crossValidate(core, choices, 2);
  // A fold's rule is that of the other choices alone.
  const odd = choices.filter(({ fold }) => fold === 1);
  expect(rules[0]).toEqual(crossValidate(core, odd, 2).rules[2]);
  expect(rules.slice(2)).toEqual([
    {
      temperature: expect.closeTo(scipy.fit.temperature, 4),
      lapse: expect.closeTo(scipy.fit.lapse, 4),
      logLikelihood: expect.closeTo(scipy.fit.logLikelihood, 4),
    },
  ]);
});

test("a word that a model lacks is given only by a lapse", () => {
  const predict = (utilities: number[]) => [
    ...core.predictChoice(
      { utilities: Float64Array.from(utilities), counts: Float64Array.of(3, 1), fold: 0 },
      1,
      0.5,
    ),
  ];
  expect(predict([0, -Infinity])).toEqual([
    0.75,
    0.25,
    expect.closeTo(0.75 * Math.log(0.75) + 0.25 * Math.log(0.25), 10),
  ]);
  expect(predict([-Infinity, -Infinity])).toEqual([0.5, 0.5, expect.closeTo(Math.log(0.5), 10)]);
  expect(() => predict([0])).toThrow("a utility for each");
});
