import { answerTable } from "../../engine/asking/records.ts";
import type { Model } from "../../engine/types.ts";
import { downloadTable } from "../shared/download-table.ts";
import { chooseModel } from "./Controls.tsx";
import { modelNotes } from "./models.ts";
import { Problem } from "./Problem.tsx";
import type { Answered } from "./posed.ts";
import { useRequest } from "./request.ts";
import "./depth.css";

interface Props extends Answered {
  models: Model[];
  /** Each model's rank for this word is shown. */
  word: string;
}

/** Every model's first answers to the same question. */
export default function Comparison({ posed, result, models, word }: Props) {
  const request = useRequest(
    { posed, word, settings: result.settings },
    async (engine, { posed, word, settings }) => {
      const ask = (model: Model) =>
        engine.ask(posed.question, { ...settings, model, top: 5, rankOf: [word] });
      return { text: posed.text, word, results: await Promise.all(models.map(ask)) };
    },
  );
  if (request.error) return <Problem error={request.error} onRetry={request.retry} />;
  if (!request.value) return <progress aria-label="Asking every model" />;
  const { text, word: ranked, results } = request.value;
  return (
    <section class="stack" aria-label="Models side by side" aria-busy={request.pending}>
      <div class="complete-heading">
        <span class="muted">Each model’s first answers, from the whole vocabulary.</span>
        <button
          type="button"
          class="quiet complete-actions"
          aria-label="Models side by side: save CSV"
          onClick={() => downloadTable("models.csv", answerTable(text, results))}
        >
          CSV
        </button>
      </div>
      <div class="complete-comparison">
        {results.map(({ model, answers, ranks, notice }) => (
          <div key={model} data-current={model === result.model}>
            <h3>
              <button type="button" class="quiet" onClick={() => chooseModel(model, models)}>
                {model}
              </button>
            </h3>
            <p class="muted">{modelNotes[model].whose}</p>
            <ol aria-label={`${model}'s answers`}>
              {answers.map(({ text }, index) => (
                <li key={text}>{index + 1 === ranks[0]?.rank ? <mark>{text}</mark> : text}</li>
              ))}
            </ol>
            <p class="muted">
              {answers.length === 0 && notice && "No fair answer. "}“{ranked}”:{" "}
              {ranks[0]?.rank ? <b>rank {ranks[0].rank.toLocaleString("en")}</b> : "no rank"}
            </p>
          </div>
        ))}
      </div>
    </section>
  );
}
