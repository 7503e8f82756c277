// The pictures and the other models. This code is fetched after the first answer.

import { provenance } from "../../engine/asking/records.ts";
import type { PackInfo } from "../../engine/types.ts";
import { Folded } from "../shared/Folded.tsx";
import { Comparison } from "./Comparison.tsx";
import { PathChart } from "./PathChart.tsx";
import { Problem } from "./Problem.tsx";
import type { Answered } from "./posed.ts";
import { targetPair } from "./posed.ts";
import { useRequest } from "./request.ts";
import { SharedChart } from "./SharedChart.tsx";
import "./depth.css";

interface Props extends Answered {
  info: PackInfo;
  /** The selected answer. */
  answer: string;
  /** The word whose rank the user asked for, or "". */
  named: string;
}

const plottedAnswers = 8;

export function Depth({ posed, result, info, answer, named }: Props) {
  const { settings, answers } = result;
  const words = [...new Set([...answers.slice(0, plottedAnswers).map(({ text }) => text), answer])];
  const stamp = { question: posed.text, ...provenance(result) };
  const pictures = useRequest(
    // Both pictures are of learned relations.
    info.relations.length > 0 ? { posed, words, answer, settings, stamp } : undefined,
    async (engine, { posed, words, answer, settings, stamp }) => {
      const pairs = [posed.source, targetPair(posed, answer)] as const;
      const { unfiltered } = settings;
      const [source, target, points] = await Promise.all([
        engine.related(...pairs[0], { model: "bart-gen", unfiltered }),
        engine.related(...pairs[1], { model: "bart-gen", unfiltered }),
        engine.path(posed.question, words, settings),
      ]);
      return {
        shared: { pairs, source, target, named: posed.named, stamp },
        path: { points, answer, stamp },
      };
    },
  );
  return (
    <>
      {pictures.error !== undefined && <Problem error={pictures.error} onRetry={pictures.retry} />}
      {pictures.value && (
        <div class="columns" aria-busy={pictures.pending}>
          <SharedChart {...pictures.value.shared} />
          <PathChart {...pictures.value.path} />
        </div>
      )}
      <Folded
        title="More like this"
        load={() => import("../stimuli/Analogues.tsx")}
        props={{ pair: targetPair(posed, answer), unfiltered: settings.unfiltered }}
      />
      <Comparison posed={posed} result={result} models={info.models} word={named || answer} />
    </>
  );
}
