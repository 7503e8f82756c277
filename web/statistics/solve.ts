// Solvers in one dimension.

/** Where a falling function crosses zero, or the end of the range that comes nearest. */
export function root(falling: (x: number) => number, from: number, to: number): number {
  let [low, high] = [from, to];
  for (let step = 0; step < 50; step++) {
    const middle = (low + high) / 2;
    if (falling(middle) > 0) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}

/** Where a function with one peak in the range is greatest, by golden sections. */
export function peak(value: (x: number) => number, from: number, to: number): number {
  const share = (Math.sqrt(5) - 1) / 2;
  let [far, near] = [from, to];
  let best = far + share * (near - far);
  let top = value(best);
  while (Math.abs(near - far) > 1e-4) {
    const trial = far + share * (best - far);
    const found = value(trial);
    if (found > top) [near, best, top] = [best, trial, found];
    else [far, near] = [near, trial];
  }
  return best;
}
