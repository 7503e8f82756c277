// The relations that the two pairs share, and the path to the answer.

import { provenance } from "../../engine/asking/records.ts";
import { PathChart } from "./PathChart.tsx";
import { Problem } from "./Problem.tsx";
import type { Answered } from "./posed.ts";
import { targetPair } from "./posed.ts";
import { useRequest } from "./request.ts";
import { SharedChart } from "./SharedChart.tsx";
import "./depth.css";

interface Props extends Answered {
  /** The selected answer. */
  answer: string;
}

const plottedAnswers = 8;

export default function Pictures({ posed, result, answer }: Props) {
  const { settings, answers } = result;
  const words = [...new Set([...answers.slice(0, plottedAnswers).map(({ text }) => text), answer])];
  const stamp = { question: posed.text, ...provenance(result) };
  const pictures = useRequest(
    { posed, words, answer, settings, stamp },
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
      {pictures.pending && !pictures.value && <progress aria-label="Loading the pictures" />}
      {pictures.value && (
        <div class="columns" aria-busy={pictures.pending}>
          <SharedChart {...pictures.value.shared} />
          <PathChart {...pictures.value.path} />
        </div>
      )}
    </>
  );
}
