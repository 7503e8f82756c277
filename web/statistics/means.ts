// Means of people's measurements: their intervals, their outliers and their reliability.

import tDistribution from "@stdlib/stats-base-dists-t-cdf";
import { deviation, mean, range } from "d3-array";
import { pearson } from "./correlation.ts";
import { seeded, shuffled } from "./random.ts";
import { root } from "./solve.ts";

export interface Mean {
  value: number;
  /** The ends of Student's 95% interval. Absent for a single value. */
  low?: number;
  high?: number;
}

const criticalValues: number[] = [];

export function meanWithInterval(values: number[]): Mean | undefined {
  const [value, spread] = [mean(values), deviation(values)];
  if (value === undefined) return undefined;
  if (spread === undefined) return { value };
  const freedom = values.length - 1;
  criticalValues[freedom] ??= root((t) => 0.975 - tDistribution(t, freedom), 1, 13);
  const margin = (criticalValues[freedom] * spread) / Math.sqrt(values.length);
  return { value, low: value - margin, high: value + margin };
}

/** The range within so many standard deviations of the mean. */
export function usualRange(values: number[], deviations: number): [low: number, high: number] {
  const [middle = 0, spread = Infinity] = [mean(values), deviation(values)];
  return [middle - deviations * spread, middle + deviations * spread];
}

/** One item's measurements, and who gave each. People are counted from 0. */
export interface Measured {
  values: ArrayLike<number>;
  people: ArrayLike<number>;
}

export const reliabilitySplits = 100;

/**
 * The split-half reliability of the items' means: the mean correlation r between two random halves
 * of the people, raised to the whole sample by Spearman and Brown's 2r / (1 + r).
 */
export function splitHalfReliability(items: Measured[], people: number): number | undefined {
  const random = seeded(1);
  const everyone = range(people);
  const correlations = range(reliabilitySplits).map(() => {
    const sides = Uint8Array.from(shuffled(everyone, random), (place) => place % 2);
    const [first, second]: [number[], number[]] = [[], []];
    for (const { values, people: who } of items) {
      let [total, inFirst, firstTotal] = [0, 0, 0];
      for (let at = 0; at < values.length; at++) {
        const side = sides[who[at] as number] as number;
        total += values[at] as number;
        firstTotal += side * (values[at] as number);
        inFirst += side;
      }
      if (inFirst === 0 || inFirst === values.length) continue;
      first.push(firstTotal / inFirst);
      second.push((total - firstTotal) / (values.length - inFirst));
    }
    return pearson(first, second);
  });
  const r = mean(correlations);
  // The correction has no meaning for halves that disagree.
  return r === undefined ? undefined : r > 0 ? (2 * r) / (1 + r) : 0;
}
