import type { Remote } from "comlink";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Engine } from "../../engine/engine.ts";
import { RelataError } from "../../engine/errors.ts";
import { engine } from "../shared/engine.ts";

export interface Request<Value> {
  /** While `pending`, the reply to the request before. */
  value?: Value;
  error?: unknown;
  pending: boolean;
  retry(): void;
}

/** Keystrokes closer together than this make one request. */
const typingMs = 70;
/** A half-typed word is no mistake, so the complaint about it waits for a pause. */
const patienceMs = 700;

/**
 * Asks the engine again whenever the JSON of `input` changes, and not while it is undefined.
 * A reply to anything but the latest request is dropped.
 */
export function useRequest<Input, Value>(
  input: Input | undefined,
  ask: (engine: Remote<Engine>, input: Input) => Promise<Value>,
): Request<Value> {
  const [attempt, setAttempt] = useState(0);
  const [reply, setReply] = useState<{ key?: string; value?: Value; error?: unknown }>({});
  const first = useRef(true);
  const key = input === undefined ? undefined : JSON.stringify([input, attempt]);

  useEffect(() => {
    if (input === undefined) return setReply({});
    let current = true;
    const typed = !first.current;
    first.current = false;
    const pause = (ms: number) => typed && new Promise((resume) => setTimeout(resume, ms));
    (async () => {
      try {
        await pause(typingMs);
        const remote = await engine();
        if (!current) return;
        const value = await ask(remote, input);
        if (current) setReply({ key, value });
      } catch (error) {
        if (error instanceof RelataError && error.kind === "unknown-word") await pause(patienceMs);
        if (current) setReply({ key, error });
      }
    })();
    return () => {
      current = false;
    };
  }, [key]);

  const pending = key !== undefined && reply.key !== key;
  return {
    value: key === undefined ? undefined : reply.value,
    error: reply.key === key ? reply.error : undefined,
    pending,
    retry: () => setAttempt(attempt + 1),
  };
}
