import { useEffect, useState } from "preact/hooks";

export interface Job<Value> {
  value?: Value;
  error?: unknown;
  retry(): void;
}

/** The result of `run` for the present `input`, and never that for an earlier one. */
export function useJob<Value>(input: unknown, run: () => Promise<Value>, delay = 0): Job<Value> {
  const [tries, setTries] = useState(0);
  const [done, setDone] = useState<{
    input: unknown;
    tries: number;
    value?: Value;
    error?: unknown;
  }>();
  useEffect(() => {
    let current = true;
    const finish = (end: object) => current && setDone({ input, tries, ...end });
    const timer = setTimeout(() => {
      run().then(
        (value) => finish({ value }),
        (error) => finish({ error }),
      );
    }, delay);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [input, tries]);
  const fresh = done && done.input === input && done.tries === tries ? done : undefined;
  return { value: fresh?.value, error: fresh?.error, retry: () => setTries(tries + 1) };
}
