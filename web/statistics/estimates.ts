// Estimates with percentile bootstrap intervals.

import { bisectLeft, max, mean, quantileSorted, sum } from "d3-array";
import { seeded } from "./random.ts";

export const bootstrapSettings = { resamples: 1000, seed: 1 };

/** Null stands for a miss: a rank beyond the model's vocabulary. */
export interface Estimate {
  value: number | null;
  /** The ends of a 95% interval. */
  low?: number | null;
  high?: number | null;
}

/** The rank of a word that a model cannot give. It is finite so that quantiles can interpolate. */
export const miss = 1e15;

const orMiss = (value: number): number | null => (value > 1e9 ? null : value);

/** With linear interpolation, as in R and NumPy. Sorts `values`. */
function quantileOf(values: Float64Array, p: number): number {
  return quantileSorted(values.sort() as unknown as number[], p) ?? Number.NaN;
}

/**
 * A statistic of `size` observations, with the interval from resampling them. `statistic` gets the
 * indices of a sample. Undefined where the statistic is.
 */
export function bootstrap(
  size: number,
  statistic: (indices: Uint32Array) => number,
): Estimate | undefined {
  const indices = Uint32Array.from({ length: size }, (_, at) => at);
  const value = size > 0 ? statistic(indices) : Number.NaN;
  if (Number.isNaN(value)) return undefined;
  if (size === 1) return { value: orMiss(value) };
  const random = seeded(bootstrapSettings.seed);
  const replicates = Float64Array.from({ length: bootstrapSettings.resamples }, () => {
    for (let at = 0; at < size; at++) indices[at] = random() * size;
    return statistic(indices);
  }).filter((replicate) => !Number.isNaN(replicate));
  return {
    value: orMiss(value),
    low: orMiss(quantileOf(replicates, 0.025)),
    high: orMiss(quantileOf(replicates, 0.975)),
  };
}

export function meanEstimate(values: number[]): Estimate | undefined {
  return bootstrap(values.length, (indices) => {
    let total = 0;
    for (let at = 0; at < indices.length; at++) total += values[indices[at] as number] as number;
    return total / indices.length;
  });
}

/** Resampling cannot move a share of 0 or 1, so those get the exact binomial interval. */
export function shareEstimate(values: number[]): Estimate | undefined {
  const bound = 0.025 ** (1 / values.length);
  const value = mean(values);
  if (value === 0) return { value, low: 0, high: 1 - bound };
  return value === 1 ? { value, low: bound, high: 1 } : meanEstimate(values);
}

export function medianEstimate(values: number[]): Estimate | undefined {
  // Counting how often each place in the order is drawn spares sorting every sample.
  const sorted = Float64Array.from(values).sort();
  const places = Uint32Array.from(values, (value) => bisectLeft(sorted, value));
  const drawn = new Uint32Array(values.length);
  const middle = (values.length - 1) / 2;
  return bootstrap(values.length, (indices) => {
    drawn.fill(0);
    for (let at = 0; at < indices.length; at++)
      (drawn[places[indices[at] as number] as number] as number)++;
    let [place, passed] = [-1, 0];
    const [low = 0, high = 0] = [Math.floor(middle), Math.ceil(middle)].map((wanted) => {
      while (passed <= wanted) passed += drawn[++place] as number;
      return sorted[place];
    });
    return low + (high - low) * (middle % 1);
  });
}

/** Without an interval. */
export function plainQuantile(values: number[], p: number): Estimate | undefined {
  return values.length > 0
    ? { value: orMiss(quantileOf(Float64Array.from(values), p)) }
    : undefined;
}

/** Without an interval. */
export function plainMean(values: number[]): Estimate | undefined {
  const value = mean(values);
  return value === undefined ? undefined : { value };
}

/**
 * The rank of the highest `right` score among the rivals' scores. Equal scores share the mean of
 * their ranks. Null is a word without a score, which beats nothing.
 */
export function bestRank(right: (number | null)[], rivals: (number | null)[]): number {
  const best = max(right, (score) => score);
  if (best === undefined) return miss;
  return (
    1 + sum(rivals, (rival) => (rival === null || rival < best ? 0 : rival === best ? 0.5 : 1))
  );
}
