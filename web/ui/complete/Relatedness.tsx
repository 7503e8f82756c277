// How two words are related, by the learned relations and by known links. Fetched after the answer.

import { useState } from "preact/hooks";
import { phraseOf } from "../../engine/asking/sentences.ts";
import type { PackInfo, Pair, Related, RelatedOptions } from "../../engine/types.ts";
import { downloadTable } from "../shared/download-table.ts";
import { engine } from "../shared/engine.ts";
import { ErrorNotice } from "../shared/Notice.tsx";
import { chooseModel } from "./Controls.tsx";
import { likeliest, percent } from "./models.ts";
import { relationFields } from "./posed.ts";
import { Ranking } from "./Ranking.tsx";
import { Links } from "./Reasons.tsx";
import { setQuestion } from "./state.ts";

const credits: Record<Related["model"], [whose: string, reading: string]> = {
  relata: [
    "relata: this project's own model, which also draws on these links.",
    "Its probabilities and that of no relation sum to 100%.",
  ],
  bart: [
    "BART: the published model of Lu, Wu and Holyoak, which sees only the words' vectors.",
    "It judges each one separately, so several can be likely at once.",
  ],
};

interface RelatedPair {
  pair: Pair;
  options: RelatedOptions;
  related: Related;
}

export function Relatedness({ pair, options, related, info }: RelatedPair & { info: PackInfo }) {
  const [first, second] = pair;
  const best = likeliest(related).slice(0, 8);
  const other = related.model === "bart" ? "relata" : "bart-gen";
  const [whose, reading] = credits[related.model];
  const [failure, setFailure] = useState<unknown>();
  async function save(): Promise<void> {
    setFailure(undefined);
    const whole = await (await engine()).related(first, second, options);
    const rows = whole.relations
      .toSorted((p, q) => q.probability - p.probability)
      .map((each) => [each.relation.code, each.converse, phraseOf(each), each.probability]);
    const { lookups, unfiltered } = options;
    const stamp = {
      first,
      second,
      unrelated: whole.unrelated,
      model: whole.model,
      lookups,
      unfiltered,
    };
    await downloadTable(
      "relations.csv",
      { columns: ["code", "converse", "relation", "probability"], rows },
      { ...stamp, pack: info.hash, seed: info.seed },
    );
  }
  const trySaving = () => save().catch(setFailure);
  if (best.length === 0) return null;
  return (
    <div class="columns">
      <section class="card stack" aria-labelledby="complete-relations">
        <div class="complete-heading">
          <h2 id="complete-relations">Likeliest relations</h2>
          <button
            type="button"
            class="quiet complete-actions"
            aria-label="Relations: save CSV"
            onClick={trySaving}
          >
            CSV
          </button>
        </div>
        {failure !== undefined && <ErrorNotice error={failure} onRetry={trySaving} />}
        <div class="complete-phrases">
          <Ranking
            label="Relations by probability"
            entries={best.map((each) => ({
              text: phraseOf(each),
              score: percent(each.probability),
              share: each.probability,
            }))}
            onPick={(index) => {
              const picked = best[index];
              if (picked) setQuestion({ word: first, ...relationFields(picked) }, true);
            }}
          />
        </div>
        <p class="muted">
          None of the relations: {percent(related.unrelated)}. Pick one to complete it for “{first}
          ”.
        </p>
      </section>
      <section class="card stack complete-reasons" aria-labelledby="complete-known">
        <h2 id="complete-known">Known links</h2>
        <Links between={related.between} links={related.links} />
        <p class="muted">
          {related.links.length > 0
            ? "From WordNet and from model-labelled word associations."
            : "This pack lists no link between the two words."}
        </p>
        <p class="complete-credit muted">
          <strong>{whose}</strong> It learned {info.relations.length} relations from example pairs.{" "}
          {reading}
        </p>
        {info.models.includes(other) && (
          <p>
            <button type="button" onClick={() => chooseModel(other, info.models)}>
              Ask {other === "relata" ? "relata" : "BART"} instead
            </button>
          </p>
        )}
      </section>
    </div>
  );
}
