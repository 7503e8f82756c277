// The downloads of `relata score`, for the items of a study.

import { useState } from "preact/hooks";
import type { CompleteItem } from "../../engine/stimuli/types.ts";
import type { Model } from "../../engine/types.ts";
import { completed, predictorSheet, type Scorer, vectorSheets } from "../../stimuli/scores.ts";
import type { Prompt } from "../../tables/items.ts";
import { downloadTable } from "../shared/download-table.ts";
import { engine } from "../shared/engine.ts";
import { ErrorNotice } from "../shared/Notice.tsx";
import { useJob } from "../shared/use-job.ts";

const sheets = {
  Predictors: predictorSheet,
  "Word vectors": vectorSheets.wordVectors,
  "Relation vectors": vectorSheets.relationVectors,
  "Similarity matrix": vectorSheets.similarities,
};

export interface Props {
  /** `word` fills the question's blank. */
  items: { prompt: Prompt; word?: string }[];
}

export default function Predictors({ items }: Props) {
  const info = useJob(true, async () => (await engine()).info());
  const [model, setModel] = useState<Model>();
  const [wanted, setWanted] = useState<{ name: keyof typeof sheets }>();
  const complete: CompleteItem[] = items.flatMap(({ prompt, word }) =>
    word ? completed(prompt, word) : [],
  );
  const saving = useJob(wanted, async () => {
    const name = wanted?.name ?? "Predictors";
    const sheet = await sheets[name]((await engine()) as Scorer, complete, { model });
    const stamp = name === "Predictors" ? { pack: info.value?.hash } : {};
    await downloadTable(`${name.toLowerCase().replace(" ", "-")}.csv`, sheet, stamp);
  });
  const error = info.error ?? saving.error;
  return (
    <div class="stack">
      <p class="muted">
        For the {complete.length} of {items.length} items that have an answer: the model’s fit,
        semantic distance, frequencies and association, as CSV.
      </p>
      <div class="row" aria-busy={saving.pending}>
        <select
          aria-label="Model"
          onChange={({ currentTarget }) => setModel(currentTarget.value as Model)}
        >
          {info.value?.models.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        {(Object.keys(sheets) as (keyof typeof sheets)[]).map((name) => (
          <button
            key={name}
            type="button"
            disabled={complete.length === 0 || saving.pending}
            onClick={() => setWanted({ name })}
          >
            {name}
          </button>
        ))}
      </div>
      {error !== undefined && <ErrorNotice error={error} />}
    </div>
  );
}
