// The home screen: a question as a sentence, its answers, and the reasons for them.

import { useEffect, useRef, useState } from "preact/hooks";
import { readingNotes } from "../../engine/asking/records.ts";
import type { Directed, Pair } from "../../engine/types.ts";
import { models, settledAnswers } from "../../engine/types.ts";
import { settle } from "../offline/state.ts";
import { Notice } from "../shared/Notice.tsx";
import { address } from "../shared/url.ts";
import { useJob } from "../shared/use-job.ts";
import { userPackName } from "../shared/user-data-keys.ts";
import { useAnswer } from "./answer.ts";
import { Completion } from "./Completion.tsx";
import { Controls } from "./Controls.tsx";
import { examplesFor, shippedOffers } from "./examples.ts";
import { fewAnswers, listing, type Opening } from "./opening.ts";
import { Problem, respelled, Unloaded, unknownWord } from "./Problem.tsx";
import { directedOf, pose } from "./posed.ts";
import { useRequest } from "./request.ts";
import { Sentence } from "./Sentence.tsx";
import { type Fields, type Mode, modes, readState, setQuestion } from "./state.ts";
import { Vocabulary } from "./Vocabulary.tsx";
import { isUnsure, relationVerdict, verdict } from "./verdict.ts";
import "./question.css";
import "./answers.css";

const modeLabels: Record<Mode, string> = {
  relation: "Relation",
  analogy: "Analogy",
  related: "Two words",
};
/** The single file has none, as its module is at hand. */
const opening: Opening | undefined = import.meta.env.OPENING;
/** So that a look at another kind of question does not discard the words that were typed. */
const lastAsked: Partial<Record<Mode, Fields>> = {};

export default function Complete() {
  const ownPack = userPackName.value;
  const pack = useRequest({ ownPack }, async (engine) => {
    const info = await engine.info();
    return { info, offers: ownPack === null ? shippedOffers : await examplesFor(engine, info) };
  });
  const [more, setMore] = useState(false);
  const opens = ownPack === null && !more && `${address.value.params}` === "";
  const {
    info = opens ? opening?.info : undefined,
    offers = ownPack === null ? shippedOffers : undefined,
  } = pack.value ?? {};
  const relations = info?.relations ?? [];
  // Without relations, only analogies can be answered.
  const offered: Mode[] = info?.relations.length === 0 ? ["analogy"] : modes;
  const [home = "relation"] = offered;
  const state = readState(address.value.params, [home, offers?.[home].opening ?? {}]);
  const { mode, fields, settings } = state;
  if (fields !== offers?.[mode].opening && offers) lastAsked[mode] = fields;
  const model = info?.models.find((each) => each === state.model) ?? info?.models[0];

  let directed: Directed | undefined;
  let relationError: unknown;
  try {
    directed = directedOf(fields, relations);
  } catch (error) {
    relationError = error;
  }

  const posed = pose(state, directed);
  // A host may serve another pack, and taught relations change the hash too.
  const known =
    opens && posed && opening && info?.hash === opening.result.pack
      ? { posed, result: opening.result }
      : undefined;
  const options = { model, ...settings, ...listing(more ? settledAnswers : fewAnswers) };
  const live = useAnswer(model && posed && !known ? { posed, options } : undefined);
  // The opening answer stays, as any other would, until the next is there.
  const shown = useRef(known);
  shown.current = known ?? (live.pending ? shown.current : undefined);
  const completion = { ...live, value: known ?? live.value ?? shown.current };
  const { lookups, unfiltered } = settings;
  const typedPair: Pair = [fields.first?.trim() ?? "", fields.second?.trim() ?? ""];
  const relatedness = useRequest(
    relations.length > 0 && typedPair.every(Boolean)
      ? { pair: typedPair, options: { model, lookups, unfiltered } }
      : undefined,
    async (engine, { pair, options }) => ({
      pair,
      options,
      related: await engine.related(...pair, options),
    }),
  );

  const request = pack.error ? pack : mode === "related" ? relatedness : completion;
  const error = relationError ?? request.error;
  const result = completion.value?.result;
  const related = relatedness.value?.related;
  const cards = useJob(related && true, () => import("./Relatedness.tsx"));
  const relation = related && relationVerdict(related);
  const busy = !known && (pack.pending || request.pending);
  const finished = Boolean(pack.value && (error || (request.value && !result?.provisional)));
  useEffect(() => {
    if (finished) settle();
  }, [finished]);
  const notes = [
    result && verdict(result),
    relation?.sentence,
    (result ?? related)?.notice,
    ...readingNotes((result ?? related)?.readings ?? []),
    !request.value && !error && !busy && "Fill in the blanks to get an answer.",
  ];
  const respell = (wrong: string, right: string) => {
    const entries = Object.entries(fields).map(([name, text]) => [
      name,
      name === "relation" ? text : respelled(text, wrong, right),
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
        <fieldset class="complete-modes" hidden={offered.length === 1 && mode === home}>
          <legend class="visually-hidden">Kind of question</legend>
          {modes
            .filter((each) => each === mode || offered.includes(each))
            .map((each) => (
              <button
                key={each}
                type="button"
                aria-pressed={each === mode}
                disabled={!offers}
                onClick={() =>
                  each !== mode &&
                  offers &&
                  setQuestion(lastAsked[each] ?? offers[each].opening, true)
                }
              >
                {modeLabels[each]}
              </button>
            ))}
        </fieldset>
        <Sentence
          {...{ state, relations, directed }}
          unknown={unknownWord(error)}
          blank={{
            text: result?.answers[0]?.text ?? relation?.text,
            unsure: result ? isUnsure(result) : relation?.unsure,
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
          {pack.value && <Vocabulary />}
        </div>
        <div class="row examples complete-examples" hidden={!offers?.[mode].examples.length}>
          <span class="muted">Try</span>
          {offers?.[mode].examples.map(({ label, fields }) => (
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
          <Completion
            {...completion.value}
            {...{ info, more }}
            rank={state.rank}
            onMore={setMore}
          />
        )}
        {info && relatedness.value && cards.value && (
          <cards.value.Relatedness {...relatedness.value} info={info} />
        )}
        {cards.error !== undefined && <Unloaded />}
      </div>
    </div>
  );
}
