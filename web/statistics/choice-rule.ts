// Luce's choice rule with a lapse. Of K candidates with utilities u, a person gives the ith with
//
//   P(i) = (1 − ε) · exp(uᵢ / T) / Σⱼ exp(uⱼ / T) + ε / K,
//
// where T is the temperature and ε the lapse. A utility of −∞ is chosen only by a lapse.

import { greatest, range, sum } from "d3-array";
import { peak } from "./solve.ts";

export interface ChoiceRule {
  temperature: number;
  lapse: number;
}

export interface Choice {
  utilities: ArrayLike<number>;
  /** How many people gave each of the first candidates. Nobody gave the rest. */
  counts: number[];
}

/** Above 0, so that no answer of a held-out person is impossible. */
const leastLapse = 1e-4;
const logStep = 0.25;
/** Temperatures from 0.001, for cosines that lie close together, to 20. */
const logTemperatures = range(-7, 3.01, logStep);

/** The softmax of the first `wanted` utilities. It is even if all are −∞. */
function softmax(utilities: ArrayLike<number>, temperature: number, wanted: number): number[] {
  let top = -Infinity;
  for (let at = 0; at < utilities.length; at++) top = Math.max(top, utilities[at] as number);
  const weights: number[] = [];
  let total = 0;
  for (let at = 0; at < utilities.length; at++) {
    const weight =
      top === -Infinity ? 1 : Math.exp(((utilities[at] as number) - top) / temperature);
    if (at < wanted) weights.push(weight);
    total += weight;
  }
  return weights.map((weight) => weight / total);
}

export function probabilities(utilities: ArrayLike<number>, rule: ChoiceRule): number[] {
  const { length } = utilities;
  return softmax(utilities, rule.temperature, length).map(
    (share) => (1 - rule.lapse) * share + rule.lapse / length,
  );
}

/** An answer that was given: how often, and its probability without a lapse and in one. */
interface Given {
  count: number;
  meant: number;
  guessed: number;
}

const givenAt = ({ utilities, counts }: Choice, logTemperature: number): Given[] =>
  softmax(utilities, Math.exp(logTemperature), counts.length).map((meant, at) => ({
    count: counts[at] as number,
    meant,
    guessed: 1 / utilities.length,
  }));

/** The log likelihood is concave in the lapse, so Newton's method, kept in a bracket, finds it. */
function bestLapse(given: Given[]): { lapse: number; logLikelihood: number } {
  let [low, high, lapse] = [leastLapse, 1, 0.3];
  for (let step = 0; step < 30; step++) {
    let [slope, bend] = [0, 0];
    for (const { count, meant, guessed } of given) {
      const ratio = (guessed - meant) / (meant + lapse * (guessed - meant));
      slope += count * ratio;
      bend += count * ratio * ratio;
    }
    if (slope > 0) low = lapse;
    else high = lapse;
    const next = lapse + slope / bend;
    if (Math.abs(next - lapse) < 1e-7 || high - low < 1e-7) break;
    lapse = next > low && next < high ? next : (low + high) / 2;
  }
  const logLikelihood = sum(
    given,
    ({ count, meant, guessed }) => count * Math.log(meant + lapse * (guessed - meant)),
  );
  return { lapse, logLikelihood };
}

export interface Fitted extends ChoiceRule {
  logLikelihood: number;
}

/**
 * The rule of greatest likelihood for each subset of the choices, which is given by their indices.
 * A scan over temperatures, shared by the subsets, finds the peak that a search then climbs.
 */
export function fitChoiceRules(choices: Choice[], subsets: number[][]): Fitted[] {
  const scans = logTemperatures.map((at) => {
    const given = choices.map((choice) => givenAt(choice, at));
    const own = subsets.map((subset) => bestLapse(subset.flatMap((index) => given[index] ?? [])));
    return { at, own };
  });
  return subsets.map((subset, place) => {
    const fitAt = (at: number) =>
      bestLapse(subset.flatMap((index) => givenAt(choices[index] as Choice, at)));
    const start = greatest(scans, ({ own }) => own[place]?.logLikelihood)?.at ?? 0;
    const best = peak((at) => fitAt(at).logLikelihood, start - logStep, start + logStep);
    return { temperature: Math.exp(best), ...fitAt(best) };
  });
}
