// The home screen: a question as a sentence, its answers, and the reasons for them.

import { useEffect, useState } from "preact/hooks";
import { readingNotes } from "../../engine/asking/records.ts";
import { phraseOf } from "../../engine/asking/sentences.ts";
import type { Directed, Pair, Result } from "../../engine/types.ts";
import { models, modelTraits } from "../../engine/types.ts";
import { settle } from "../offline/state.ts";
import { Notice } from "../shared/Notice.tsx";
import { address } from "../shared/url.ts";
import { useJob } from "../shared/use-job.ts";
import { Completion } from "./Completion.tsx";
import { Controls } from "./Controls.tsx";
import { examples } from "./examples.ts";
import { likeliest, percent, unsureBelow } from "./models.ts";
import { Problem, Unloaded, unknownWord } from "./Problem.tsx";
import { directedOf, pose } from "./posed.ts";
import { useRequest } from "./request.ts";
import { Sentence } from "./Sentence.tsx";
import { type Fields, type Mode, modes, openings, readState, setQuestion } from "./state.ts";
import { Vocabulary } from "./Vocabulary.tsx";
import "./question.css";
import "./answers.css";

const modeLabels: Record<Mode, string> = {
  relation: "Relation",
  analogy: "Analogy",
  related: "Two words",
};
const listedAnswers = 25;
/** So that a look at another kind of question does not discard the words that were typed. */
const lastAsked: Record<Mode, Fields> = { ...openings };

const isUnsure = ({ model, answers }: Result): boolean =>
  modelTraits[model].probabilistic && (answers[0]?.score ?? 0) < unsureBelow;

function verdict(result: Result): string {
  const [best, next] = result.answers;
  if (!best) return "No word is left to answer with.";
  if (!modelTraits[result.model].probabilistic)
    return `“${best.text}” is ${result.model}'s first answer.`;
  if (!isUnsure(result))
    return `relata gives “${best.text}” a probability of ${percent(best.score)}.`;
  const other = next ? ` It could also be “${next.text}”.` : "";
  return `relata is unsure: “${best.text}” gets only ${percent(best.score)}.${other}`;
}

export default function Complete() {
  const state = readState(address.value.params);
  const { mode, fields, settings } = state;
  lastAsked[mode] = fields;
  const pack = useRequest("info", (engine) => engine.info());
  const info = pack.value;
  const relations = info?.relations ?? [];
  const model = info?.models.find((each) => each === state.model) ?? info?.models[0];

  let directed: Directed | undefined;
  let relationError: unknown;
  try {
    directed = directedOf(fields, relations);
  } catch (error) {
    relationError = error;
  }

  const posed = pose(state, directed);
  // Part of each request, so that provisional answers and near spellings are refreshed.
  const [whole, setWhole] = useState(false);
  const completion = useRequest(
    model && posed && { posed, options: { model, ...settings }, whole },
    async (engine, { posed, options }) => {
      const always = { top: listedAnswers, explain: true, provisional: true };
      return { posed, result: await engine.ask(posed.question, { ...options, ...always }) };
    },
  );
  const typedPair: Pair = [fields.first?.trim() ?? "", fields.second?.trim() ?? ""];
  const relatedness = useRequest(
    info && typedPair.every(Boolean) ? { pair: typedPair, model, whole } : undefined,
    async (engine, { pair, model }) => ({
      pair,
      related: await engine.related(...pair, { model, provisional: true }),
    }),
  );

  const request = pack.error ? pack : mode === "related" ? relatedness : completion;
  const error = relationError ?? request.error;
  const result = completion.value?.result;
  const related = relatedness.value?.related;
  const cards = useJob(related && true, () => import("./Relatedness.tsx"));
  const relation = related && likeliest(related)[0];
  const busy = pack.pending || request.pending;
  useEffect(() => {
    if (request.value) settle();
  }, [request.value]);
  const notes = [
    result?.notice ?? (result && verdict(result)),
    related?.notice,
    relation &&
      `${related.model === "bart" ? "BART" : "relata"} gives “${phraseOf(relation)}” a probability of ${percent(relation.probability)}.`,
    ...readingNotes((result ?? related)?.readings ?? []),
    !request.value && !error && !busy && "Fill in the blanks to get an answer.",
  ];
  const respell = (wrong: string, right: string) => {
    const entries = Object.entries(fields).map(([name, text]) => [
      name,
      name !== "relation" && text.trim() === wrong ? right : text,
    ]);
    setQuestion(Object.fromEntries(entries));
  };

  return (
    <div class="complete stack">
      <header class="complete-title">
        <h1>Find the missing word</h1>
        <p class="lead">Relations and analogies, completed in your browser.</p>
      </header>
      <section class="card complete-question" aria-label="Question">
        <fieldset class="complete-modes">
          <legend class="visually-hidden">Kind of question</legend>
          {modes.map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === mode}
              onClick={() => each !== mode && setQuestion(lastAsked[each], true)}
            >
              {modeLabels[each]}
            </button>
          ))}
        </fieldset>
        <Sentence
          {...{ state, relations, directed }}
          unknown={unknownWord(error)}
          blank={{
            text: result?.answers[0]?.text ?? (relation && phraseOf(relation)),
            unsure: result ? isUnsure(result) : relation && relation.probability < 0.5,
            stale: busy,
          }}
        />
        <div class="complete-verdict">
          <p role="status">{notes.filter(Boolean).join(" ")}</p>
          {busy && !(result ?? related) && (
            <label class="complete-loading muted">
              {info ? "Looking for an answer" : "Loading the model"}
              <progress />
            </label>
          )}
          {error !== undefined && (
            <Problem error={error} onRetry={request.retry} onRespell={respell} />
          )}
          {info && (
            <Vocabulary
              words={info.words}
              wanted={Boolean(request.value ?? unknownWord(error))}
              onLoaded={() => setWhole(true)}
            />
          )}
        </div>
        <div class="complete-examples">
          <span class="muted">Try</span>
          {examples[mode].map(({ label, fields }) => (
            <button
              key={label}
              type="button"
              class="chip"
              onClick={() => setQuestion(fields, true)}
            >
              {label}
            </button>
          ))}
        </div>
      </section>

      {state.ignored.length > 0 && (
        <Notice tone="warn">
          The address holds {state.ignored.join(" and ")}, which cannot be used. The default
          applies.
        </Notice>
      )}
      {info && mode !== "related" && model !== (state.model ?? models[0]) && (
        <Notice>
          This pack cannot run {state.model ?? models[0]}, so the model is {model}.
        </Notice>
      )}
      {info?.relations.length === 0 && mode !== "analogy" && (
        <Notice tone="warn">
          This pack has no learned relations, so it answers only analogies.
        </Notice>
      )}
      {info && model && mode !== "related" && (
        <Controls models={info.models} model={model} settings={settings} />
      )}
      <div class="stack complete-results" aria-busy={busy}>
        {info && completion.value && (
          <Completion {...completion.value} info={info} rank={state.rank} />
        )}
        {info && relatedness.value && cards.value && (
          <cards.value.Relatedness {...relatedness.value} info={info} />
        )}
        {cards.error !== undefined && <Unloaded />}
      </div>
    </div>
  );
}
