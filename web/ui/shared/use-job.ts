import { useEffect, useState } from "preact/hooks";

export interface Job<Value> {
  /** The result for the present input, and never that for an earlier one. */
  value?: Value;
  /** The same, but while `pending` the result before, so that a screen need not flicker. */
  latest?: Value;
  error?: unknown;
  pending: boolean;
  retry(): void;
}

/**
 * Calls `run` whenever `input` changes, and not while it is undefined. The outcome of any but the
 * last call is dropped; `wanted` lets a call see that it has been overtaken.
 */
export function useJob<Value>(
  input: unknown,
  run: (wanted: () => boolean) => Promise<Value | undefined>,
  delay = 0,
): Job<Value> {
  const [tries, setTries] = useState(0);
  const [done, setDone] = useState<{ input?: unknown; tries?: number } & Partial<Job<Value>>>({});
  useEffect(() => {
    if (input === undefined) return setDone({});
    let current = true;
    const finish = (end: object) => current && setDone({ input, tries, ...end });
    const timer = setTimeout(() => {
      run(() => current).then(
        (value) => finish({ value }),
        (error) => finish({ error }),
      );
    }, delay);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [input, tries]);
  const fresh = done.input === input && done.tries === tries;
  const pending = input !== undefined && !fresh;
  return {
    ...(fresh && done),
    latest: fresh || pending ? done.value : undefined,
    pending,
    retry: () => setTries(tries + 1),
  };
}
