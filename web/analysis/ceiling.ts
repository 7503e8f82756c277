// The ceiling: how well people predict each other, by the measures that the models face.

import { max, mean, median, sum } from "d3-array";
import { bestRank } from "../statistics/estimates.ts";
import { seeded, seedOf } from "../statistics/random.ts";
import { signAgreement } from "./shares.ts";
import type { AnsweredItem } from "./types.ts";

export const splitCount = 25;

/** The share of people whose answer is a commonest one among everybody else's. Needs two people. */
export function onePerson({ n, responses }: AnsweredItem): number {
  const [most = 0, next = 0] = responses.map(({ count }) => count);
  // Only the leader can stay ahead, or level, without one of its own votes.
  return most > next ? most / n : 0;
}

/** One random half of the people taken as a model of the other half. */
export interface Split {
  rank: number;
  first: number;
  /** The share of each half that gave its commonest response. */
  shares: [model: number, people: number];
}

function halve(counts: number[], random: () => number): [number[], number[]] {
  let left = sum(counts);
  let places = Math.floor(left / 2);
  const drawn = counts.map((count) => {
    const before = places;
    for (let person = 0; person < count; person++) {
      if (random() * left-- < places) places--;
    }
    return before - places;
  });
  return [drawn, counts.map((count, at) => count - (drawn[at] ?? 0))];
}

/** Random halves of the people behind some counts, the same ones each time. */
export function halvesOf(counts: number[], times: number, seed = counts.join()) {
  const random = seeded(seedOf(seed));
  return Array.from({ length: times }, () => halve(counts, random));
}

/** Needs two people. `poolSize` is the number of responses that the commonest is ranked among. */
export function splitHalves(item: AnsweredItem, poolSize: number): Split[] {
  const counts = item.responses.map(({ count }) => count);
  return halvesOf(counts, splitCount, JSON.stringify(item.responses)).map(([model, people]) => {
    const [modelMost = 0, peopleMost = 0] = [max(model), max(people)];
    const right = model.filter((_, at) => people[at] === peopleMost);
    const rivals = model.filter((_, at) => people[at] !== peopleMost);
    const best = max(right) ?? 0;
    // The rest of the pool has no votes, so it ties with a response that has none either.
    const unvoted = best === 0 ? Math.max(0, poolSize - counts.length) : 0;
    const leaders = (votes: number[]) => votes.filter((count) => count === modelMost).length;
    return {
      rank: bestRank(right, rivals) + unvoted / 2,
      first: leaders(right) / leaders(model),
      shares: [modelMost / sum(model), peopleMost / sum(people)],
    };
  });
}

export const summariseSplits = (splits: Split[]) => ({
  rank: median(splits, ({ rank }) => rank),
  first: mean(splits, ({ first }) => first),
});

/** How often one half finds the same problem easier as the other half does. */
export function splitAsymmetry(first: Split[], second: Split[]): number | undefined {
  return mean(first, ({ shares }, at) => {
    const other = second[at]?.shares;
    if (!other || shares[1] === other[1]) return undefined;
    return signAgreement(shares[0] - other[0], shares[1] - other[1]);
  });
}
