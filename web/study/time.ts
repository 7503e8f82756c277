export const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

/** Rejects if `work` takes longer than `ms`. */
export function within<Result>(ms: number, work: PromiseLike<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`No answer came in ${ms / 1000} seconds.`)),
      ms,
    );
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
