// Everything below the sentence, once a relation or an analogy has answers.

import { useState } from "preact/hooks";
import type { PackInfo } from "../../engine/types.ts";
import { Folded } from "../shared/Folded.tsx";
import { Answers } from "./Answers.tsx";
import { type Answered, targetPair } from "./posed.ts";
import { Reasons } from "./Reasons.tsx";

interface Props extends Answered {
  info: PackInfo;
  rank: string;
  more: boolean;
  onMore(more: boolean): void;
}

export function Completion({ posed, result, info, rank, more, onMore }: Props) {
  const [picked, setPicked] = useState<{ question: string; text?: string }>();

  const { answers, model } = result;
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
          {...{ posed, result, info, rank, selected, more, onMore }}
          onSelect={(index) => setPicked({ question: posed.text, text: answers[index]?.text })}
        />
        <Reasons posed={posed} model={model} answer={answer} />
      </div>
      {/* Each of these has files of its own to fetch. */}
      {info.relations.length > 0 && (
        <Folded
          title="Pictures of the relation"
          load={() => import("./Pictures.tsx")}
          props={{ posed, result, answer: answer.text }}
        />
      )}
      <Folded
        title="More like this"
        load={() => import("../stimuli/Analogues.tsx")}
        props={{ pair: targetPair(posed, answer.text), unfiltered: result.settings.unfiltered }}
      />
      <Folded
        title="Models side by side"
        load={() => import("./Comparison.tsx")}
        props={{ posed, result, models: info.models, word: rank.trim() || answer.text }}
      />
    </>
  );
}
