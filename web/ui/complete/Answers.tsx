// The card of ranked answers, with the rank of any word and the downloads.

import { useState } from "preact/hooks";
import { readingNotes } from "../../engine/asking/records.ts";
import type { AskOptions, PackInfo, Result } from "../../engine/types.ts";
import { ErrorNotice } from "../shared/Notice.tsx";
import { setParams } from "../shared/url.ts";
import { WordInput } from "../shared/WordInput.tsx";
import { modelNotes, scoreText } from "./models.ts";
import { fewAnswers } from "./opening.ts";
import { Problem, respelled } from "./Problem.tsx";
import type { Posed } from "./posed.ts";
import { Ranking } from "./Ranking.tsx";
import { useRequest } from "./request.ts";

interface Props {
  posed: Posed;
  result: Result;
  info: PackInfo;
  /** The text of the field that asks for a word's rank. */
  rank: string;
  selected: number;
  onSelect(index: number): void;
  more: boolean;
  onMore(more: boolean): void;
}

/** Asks as `result` was asked, but of the whole vocabulary. */
const exactly = ({ model, settings }: Result): AskOptions => ({ model, ...settings });

function RankOf({ posed, result, info, rank }: Props) {
  const word = rank.trim();
  const request = useRequest(
    word ? { question: posed.question, options: exactly(result), word } : undefined,
    async (remote, { question, options, word }) => {
      const reading = await remote.read(word);
      const { ranks } = await remote.ask(question, { ...options, top: 1, rankOf: [word] });
      return { reading, place: ranks[0]?.rank };
    },
  );
  const found = request.value;
  return (
    <div class="complete-rank">
      <span aria-hidden="true">Rank of</span>
      <WordInput
        label="Rank of any word"
        placeholder="any word"
        value={rank}
        unfiltered={result.settings.unfiltered}
        onInput={(value) => setParams({ rank: value || undefined })}
      />
      <output aria-busy={request.pending}>
        {found?.place && (
          <>
            <strong>{found.place.toLocaleString("en")}</strong> of {info.words.toLocaleString("en")}
            .{" "}
          </>
        )}
        {found?.reading.how === "composed"
          ? "A phrase without an entry has no rank."
          : found && [
              !found.place && "It is left out of the answers. ",
              readingNotes([found.reading]),
            ]}
      </output>
      {request.error !== undefined && (
        <Problem
          error={request.error}
          onRetry={request.retry}
          onRespell={(wrong, right) => setParams({ rank: respelled(rank, wrong, right) })}
        />
      )}
    </div>
  );
}

export function Answers(props: Props) {
  const { posed, result, rank, selected, onSelect, more, onMore } = props;
  const { model, answers } = result;
  const [saving, setSaving] = useState<{ form: "csv" | "json"; error?: unknown }>();

  async function save(form: "csv" | "json"): Promise<void> {
    setSaving({ form });
    try {
      const { saveAnswers } = await import("./save.ts");
      const rankOf = rank.trim() ? [rank.trim()] : [];
      await saveAnswers(form, posed, { ...exactly(result), rankOf });
      setSaving(undefined);
    } catch (error) {
      setSaving({ form, error });
    }
  }

  // Probabilities and cosines fill their bar at 1; other scores are drawn against the best.
  const full = Math.max(1, ...answers.map(({ score }) => score));
  return (
    <section class="card stack complete-answers" aria-labelledby="complete-answers">
      <div class="complete-heading">
        <h2 id="complete-answers">Answers</h2>
        {result.provisional && <span class="badge">Provisional: still loading</span>}
        <span class="complete-actions">
          {(["csv", "json"] as const).map((form) => (
            <button
              key={form}
              type="button"
              class="quiet"
              aria-label={`Answers: save ${form.toUpperCase()}`}
              aria-busy={saving?.form === form && !saving.error}
              onClick={() => save(form)}
            >
              {form.toUpperCase()}
            </button>
          ))}
        </span>
      </div>
      {saving?.error !== undefined && (
        <ErrorNotice error={saving.error} onRetry={() => save(saving.form)} />
      )}
      <Ranking
        label={`Answers by ${modelNotes[model].score}`}
        entries={answers.map((answer) => ({
          text: answer.text,
          score: scoreText(model, answer),
          share: answer.score / full,
        }))}
        selected={selected}
        onPick={onSelect}
      />
      <div class="complete-heading">
        <button
          type="button"
          class="quiet"
          hidden={answers.length < fewAnswers}
          aria-expanded={more}
          onClick={() => onMore(!more)}
        >
          {more ? "Show fewer" : "Show more"}
        </button>
        <span class="muted complete-actions">Ranked by {modelNotes[model].score}</span>
      </div>
      <RankOf {...props} />
    </section>
  );
}
