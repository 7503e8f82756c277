// A question's answer: a provisional one while the model is still arriving, and then the final one.

import type { Remote } from "comlink";
import { useRef } from "preact/hooks";
import type { Engine } from "../../engine/engine.ts";
import type { AskOptions } from "../../engine/types.ts";
import { spellingKey } from "../../text/normalise.ts";
import type { Job } from "../shared/use-job.ts";
import { unknownWord } from "./Problem.tsx";
import type { Answered, Posed } from "./posed.ts";
import { patience, useRequest } from "./request.ts";

export interface Asked {
  posed: Posed;
  options: AskOptions;
}

/** A provisional answer that would be replaced this soon is not shown. */
const flickerMs = 100;

/** Whether the text is only the beginning of a common word. Looking it up would be a waste. */
async function halfTyped(engine: Remote<Engine>, text: string): Promise<boolean> {
  if (text.length < 2) return true;
  const [first] = await engine.suggest(text, { limit: 1, unfiltered: true });
  return first !== undefined && spellingKey(first) !== spellingKey(text);
}

/** The word that has the cursor. */
const beingTyped = (): string | undefined =>
  document.querySelector<HTMLInputElement>(".complete-sentence input:focus")?.value.trim();

export function useAnswer(asked: Asked | undefined): Job<Answered> {
  const ask = async (engine: Remote<Engine>, { posed, options }: Asked, provisional: boolean) => ({
    posed,
    options,
    result: await engine.askLatest(posed.question, { ...options, provisional }),
  });
  const warm = useRef(false);
  const early = useRequest(asked, async (engine, asked, wanted) => {
    const word = beingTyped();
    if (word && (await halfTyped(engine, word))) await patience();
    if (!wanted()) return undefined;
    const first = await ask(engine, asked, true);
    if (!first.result.provisional || !warm.current || !wanted()) return first;
    const late = new Promise<typeof first>((resolve) => setTimeout(resolve, flickerMs, first));
    return Promise.race([ask(engine, asked, false).catch(() => first), late]);
  });
  const unknown = unknownWord(early.error);
  const unfinished = early.value?.result.provisional
    ? { posed: early.value.posed, options: early.value.options }
    : undefined;
  // A final answer to an unknown word looks through every spelling for what was meant.
  const final = useRequest(
    unknown === undefined ? unfinished : asked,
    async (engine, asked) =>
      unknown !== undefined && (await halfTyped(engine, unknown))
        ? undefined
        : ask(engine, asked, false),
    0,
  );
  warm.current ||= final.value !== undefined;
  if (final.pending) return early;
  if (early.pending) return { ...early, value: final.value ?? early.value };
  return final.value || final.error ? { ...final, value: final.value ?? early.value } : early;
}
