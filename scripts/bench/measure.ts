/** One row of the benchmark report. */
export interface Measurement {
  what: string;
  /** Measurements of one `what` in different columns share a row. */
  column?: string;
  value: number;
  unit: "ms" | "KB" | "MB" | "×" | "share";
  /** The project's floor for this figure, if it has one. */
  atLeast?: number;
  atMost?: number;
}

/** The least time of `runs` calls, in milliseconds. The least is the one least disturbed. */
export async function bestOf(runs: number, work: () => unknown): Promise<number> {
  let best = Number.POSITIVE_INFINITY;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}
