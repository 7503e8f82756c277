// Everything below the sentence, once a relation or an analogy has answers.

import { useState } from "preact/hooks";
import type { PackInfo } from "../../engine/types.ts";
import { useJob } from "../shared/use-job.ts";
import { Answers } from "./Answers.tsx";
import { Unloaded } from "./Problem.tsx";
import type { Answered } from "./posed.ts";
import { Reasons } from "./Reasons.tsx";

interface Props extends Answered {
  info: PackInfo;
  rank: string;
}

export function Completion({ posed, result, info, rank }: Props) {
  const [picked, setPicked] = useState<{ question: string; text?: string }>();
  const depth = useJob(true, () => import("./Depth.tsx"));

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
      {depth.value && !provisional && (
        <depth.value.Depth {...{ posed, result, info }} answer={answer.text} named={rank.trim()} />
      )}
      {depth.error !== undefined && <Unloaded />}
    </>
  );
}
