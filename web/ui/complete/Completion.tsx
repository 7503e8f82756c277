// Everything below the sentence, once a relation or an analogy has answers.

import { useEffect, useState } from "preact/hooks";
import type { PackInfo, Result } from "../../engine/types.ts";
import { ErrorNotice } from "../shared/Notice.tsx";
import { Answers } from "./Answers.tsx";
import type { Posed } from "./posed.ts";
import { Reasons } from "./Reasons.tsx";

export interface Answered {
  posed: Posed;
  result: Result;
}

interface Props extends Answered {
  info: PackInfo;
  rank: string;
}

export function Completion({ posed, result, info, rank }: Props) {
  const [picked, setPicked] = useState<{ question: string; text?: string }>();
  const [depth, setDepth] = useState<{ module?: typeof import("./Depth.tsx"); error?: unknown }>(
    {},
  );
  useEffect(() => {
    import("./Depth.tsx").then(
      (module) => setDepth({ module }),
      (error) => setDepth({ error }),
    );
  }, []);

  const { answers, model, provisional } = result;
  const wanted = picked?.question === posed.text ? picked.text : undefined;
  const selected = Math.max(
    0,
    answers.findIndex(({ text }) => text === wanted),
  );
  const answer = answers[selected];
  if (!answer) return null;
  return (
    <>
      <div class="columns">
        <Answers
          {...{ posed, result, info, rank, selected }}
          onSelect={(index) => setPicked({ question: posed.text, text: answers[index]?.text })}
        />
        <Reasons posed={posed} model={model} answer={answer} />
      </div>
      {/* Its charts can be saved, so they wait for the whole vocabulary. */}
      {depth.module && !provisional && (
        <depth.module.Depth {...{ posed, result, info }} answer={answer.text} named={rank.trim()} />
      )}
      {depth.error !== undefined && (
        <ErrorNotice error="The pictures could not be loaded." onRetry={() => location.reload()} />
      )}
    </>
  );
}
