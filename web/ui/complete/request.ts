import type { Remote } from "comlink";
import { useRef } from "preact/hooks";
import type { Engine } from "../../engine/engine.ts";
import { engine } from "../shared/engine.ts";
import { type Job, useJob } from "../shared/use-job.ts";
import { unknownWord } from "./Problem.tsx";

/** Keystrokes closer together than this make one request. */
const typingMs = 70;
/** A half-typed word is no mistake, so the complaint about it waits for a pause. */
const patienceMs = 700;

/**
 * Asks the engine again whenever the JSON of `input` changes, and not while it is undefined.
 * While a request is pending, `value` is the reply to the one before.
 */
export function useRequest<Input, Value>(
  input: Input | undefined,
  ask: (engine: Remote<Engine>, input: Input) => Promise<Value>,
): Job<Value> {
  const asked = useRef(false);
  const typed = asked.current;
  const job = useJob(
    JSON.stringify(input),
    async (wanted) => {
      asked.current = true;
      try {
        const remote = await engine();
        return wanted() ? await ask(remote, input as Input) : undefined;
      } catch (error) {
        if (typed && unknownWord(error)) await new Promise((go) => setTimeout(go, patienceMs));
        throw error;
      }
    },
    typed ? typingMs : 0,
  );
  return { ...job, value: job.latest };
}
