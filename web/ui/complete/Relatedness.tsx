// How two words are related, by the learned relations and by known links. Fetched after the answer.

import { phraseOf } from "../../engine/asking/sentences.ts";
import type { PackInfo, Pair, Related } from "../../engine/types.ts";
import { downloadTable } from "../shared/download-table.ts";
import { engine } from "../shared/engine.ts";
import { chooseModel } from "./Controls.tsx";
import { likeliest, percent } from "./models.ts";
import { relationFields } from "./posed.ts";
import { Ranking } from "./Ranking.tsx";
import { Links } from "./Reasons.tsx";
import { setQuestion } from "./state.ts";

const credits: Record<Related["model"], string> = {
  relata: "relata: this project's own model, which also draws on these links.",
  bart: "BART: the published model of Lu, Wu and Holyoak, which sees only the words' vectors.",
};

interface RelatedPair {
  pair: Pair;
  related: Related;
}

export function Relatedness({ pair, related, info }: RelatedPair & { info: PackInfo }) {
  const [first, second] = pair;
  const best = likeliest(related).slice(0, 8);
  const model = related.model === "bart" ? "bart-gen" : "relata";
  const other = model === "relata" ? "bart-gen" : "relata";
  const save = async () =>
    downloadTable(
      "relations.csv",
      {
        columns: ["code", "converse", "relation", "probability"],
        rows: (await (await engine()).related(first, second, { model })).relations.map((each) => [
          each.relation.code,
          each.converse,
          phraseOf(each),
          each.probability,
        ]),
      },
      { first, second, model: related.model, pack: info.hash, seed: info.seed },
    );
  return (
    <div class="columns">
      <section class="card stack" aria-labelledby="complete-relations">
        <div class="complete-heading">
          <h2 id="complete-relations">Likeliest relations</h2>
          {related.provisional && <span class="badge">Provisional</span>}
          <button
            type="button"
            class="quiet complete-actions"
            aria-label="Relations: save CSV"
            onClick={save}
          >
            CSV
          </button>
        </div>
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
        <p class="muted">Pick one to complete it for “{first}”.</p>
      </section>
      <section class="card stack complete-reasons" aria-labelledby="complete-known">
        <h2 id="complete-known">Known links</h2>
        <Links first={first} second={second} links={related.links} />
        <p class="muted">
          {related.links.length > 0
            ? "From WordNet and from model-labelled word associations."
            : "This pack lists no link between the two words."}
        </p>
        <p class="complete-credit muted">
          <strong>{credits[related.model]}</strong> It learned each of {info.relations.length}{" "}
          relations from example pairs, and judges each one separately, so several can be likely at
          once.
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
