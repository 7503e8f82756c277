import { bisectLeft, bisectRight } from "d3-array";
import { bootstrap, type Estimate } from "./estimates.ts";

/** NaN for fewer than three pairs, or if either side is constant. `sample` picks the pairs. */
export function pearson(x: number[], y: number[], sample?: Uint32Array): number {
  const size = x.length;
  const [x0 = 0, y0 = 0] = [x[sample?.[0] ?? 0], y[sample?.[0] ?? 0]];
  let [sx, sy, sxx, syy, sxy] = [0, 0, 0, 0, 0];
  for (let place = 0; place < size; place++) {
    const at = sample ? (sample[place] as number) : place;
    // Measured from one of the pairs, so that the sums lose no precision.
    const dx = (x[at] as number) - x0;
    const dy = (y[at] as number) - y0;
    sx += dx;
    sy += dy;
    sxx += dx * dx;
    syy += dy * dy;
    sxy += dx * dy;
  }
  if (size < 3) return Number.NaN;
  return (size * sxy - sx * sy) / Math.sqrt((size * sxx - sx * sx) * (size * syy - sy * sy));
}

/** Equal values share the mean of their ranks. */
function ranks(values: number[]): number[] {
  const sorted = Float64Array.from(values).sort();
  return values.map((value) => (bisectLeft(sorted, value) + bisectRight(sorted, value)) / 2);
}

export const spearman = (x: number[], y: number[]): number => pearson(ranks(x), ranks(y));

export const pearsonEstimate = (x: number[], y: number[]): Estimate | undefined =>
  bootstrap(x.length, (sample) => pearson(x, y, sample));
