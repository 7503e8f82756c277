import type { Remote } from "comlink";
import { useRef } from "preact/hooks";
import type { Engine } from "../../engine/engine.ts";
import { engine } from "../shared/engine.ts";
import { type Job, useJob } from "../shared/use-job.ts";
import { unknownWord } from "./Problem.tsx";

/** Keystrokes closer together than this make one request. */
const typingMs = 70;
/** A half-typed word is no mistake and no question, so anything about it waits for a pause. */
export const patience = () => new Promise((go) => setTimeout(go, 700));

/**
 * Asks the engine again whenever the JSON of `input` changes, and not while it is undefined.
 * While a request is pending, `value` is the reply to the one before.
 */
export function useRequest<Input, Value>(
  input: Input | undefined,
  ask: (engine: Remote<Engine>, input: Input, wanted: () => boolean) => Promise<Value | undefined>,
  delay = typingMs,
): Job<Value> {
  const asked = useRef(false);
  const typed = asked.current;
  const job = useJob(
    JSON.stringify(input),
    async (wanted) => {
      asked.current = true;
      try {
        const remote = await engine();
        return wanted() ? await ask(remote, input as Input, wanted) : undefined;
      } catch (error) {
        if (typed && delay > 0 && unknownWord(error)) await patience();
        throw error;
      }
    },
    typed ? delay : 0,
  );
  return { ...job, value: job.latest };
}
