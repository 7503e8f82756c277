// Whether stated probabilities come true as often as they say.

import { sum } from "d3-array";
import { bootstrap, type Estimate } from "../statistics/estimates.ts";
import { groupsOf, meanOf, type ResultTable, tabulate } from "../statistics/result-table.ts";
import type { Solved } from "./completion.ts";

export interface Forecast {
  probability: number;
  cameTrue: boolean;
}

const bins = 10;

/** The gap between stated and observed in each tenth of the scale, weighted by its forecasts. */
export function calibrationError(forecasts: Forecast[]): Estimate | undefined {
  return bootstrap(forecasts.length, (indices) => {
    const gaps = new Float64Array(bins);
    for (const index of indices) {
      const { probability, cameTrue } = forecasts[index] as Forecast;
      const bin = Math.min(bins - 1, Math.floor(bins * probability));
      gaps[bin] = (gaps[bin] as number) + probability - Number(cameTrue);
    }
    return sum(gaps, Math.abs) / indices.length;
  });
}

const bands = ["0 to .1", ".1 to .25", ".25 to .5", ".5 to .75", ".75 to 1"];
const bandStarts = [0, 0.1, 0.25, 0.5, 0.75];

export function firstAnswerCalibration(relations: Solved[], analogies: Solved[]): ResultTable {
  const stated = (solved: Solved[]) =>
    solved
      .flatMap(({ first, rank }) =>
        first?.score === undefined ? [] : { score: first.score, right: rank === 1 },
      )
      .sort((x, y) => x.score - y.score)
      .map((each) => ({
        ...each,
        groups: [bands[bandStarts.findLastIndex((start) => each.score >= start)] ?? ""],
      }));
  const table = tabulate<ReturnType<typeof stated>[number]>(
    {
      id: "calibration",
      title: "How far relata's probabilities can be trusted",
      method:
        "Unseen problems, grouped by the probability that relata gave its first answer. Right means SemEval's own word, or people's commonest; another sensible answer counts as wrong.",
    },
    [
      meanOf("stated", "Stated", ({ score }) => score),
      meanOf("right", "Right", ({ right }) => right),
    ],
    [
      ["relata on SemEval", stated(relations)],
      ["relata on Peterson 1c", stated(analogies)],
    ],
  );
  return { ...table, headline: groupsOf(table) };
}
