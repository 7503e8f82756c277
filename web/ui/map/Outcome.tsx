// A mapping: its quality, its diagram, what follows from it, and its pins.

import { useState } from "preact/hooks";
import { littleInCommon, mappingNotes, matchTable } from "../../engine/mapping/records.ts";
import { leastQuality, type Mapping, type SharedRelation } from "../../engine/mapping/types.ts";
import { Figure } from "../shared/Figure.tsx";
import { Notice } from "../shared/Notice.tsx";
import { Diagram } from "./Diagram.tsx";
import { Findings } from "./Findings.tsx";
import { Graphs } from "./Graphs.tsx";
import { Pins } from "./Pins.tsx";
import { Relations } from "./Relations.tsx";
import type { State } from "./state.ts";

interface Props {
  mapping: Mapping;
  state: State;
  onChange(changes: Partial<State>): void;
}

const firstRelations = 6;

export function Outcome({ mapping, state, onChange }: Props) {
  const { relations, unknown, facts, quality, structure, model, pack, seed } = mapping;
  const [all, setAll] = useState(false);
  const [picked, setPicked] = useState<SharedRelation>();
  const shown = all ? relations : relations.slice(0, firstRelations);
  const chosen = shown.find((each) => each === picked) ?? shown[0];
  const [fact, setFact] = useState<string>();
  const stamp = { model, pack, seed, quality, structure };
  const stated = facts.source.length + facts.target.length > 0;
  const notes = mappingNotes({ ...mapping, unknown: [], quality: 1 }).join(" ");
  const figure = {
    title: "Correspondences",
    file: "mapping",
    data: () => matchTable(mapping),
    stamp,
  };

  /** The right spelling may be in the list already. */
  function respell(wrong: string, right: string): void {
    const mend = (list: string[]) => [...new Set(list.map((t) => (t === wrong ? right : t)))];
    onChange({ source: mend(state.source), target: mend(state.target) });
  }

  return (
    <>
      {unknown.map(({ text, suggestions }) => (
        <Notice key={text} tone="warn">
          <div class="row">
            “{text}” is not in the vocabulary, so it was left out.
            {suggestions.length > 0 && " Did you mean"}
            {suggestions.map((each) => (
              <button key={each} type="button" class="chip" onClick={() => respell(text, each)}>
                {each}
              </button>
            ))}
          </div>
        </Notice>
      ))}
      {quality < leastQuality && <Notice tone="warn">{littleInCommon}</Notice>}
      {stated ? (
        <>
          <Figure {...figure}>
            <Graphs mapping={mapping} chosen={fact} />
            <p class="muted">
              A fact runs from its subject, through its relation, to an arrowhead at each object.{" "}
              {notes}
            </p>
          </Figure>
          <Findings {...{ mapping, stamp }} chosen={fact} onChoose={setFact} />
        </>
      ) : (
        <div class="map-outcome">
          <Figure {...figure}>
            <Diagram mapping={mapping} relations={shown} chosen={chosen} />
            <p class="muted">
              A percentage is the model's confidence in a match, and faint lines are its rivals.
              {shown.length > 0 && " Mirrored arrows are relations that both systems share."}{" "}
              {notes}
            </p>
          </Figure>
          <Relations
            {...{ mapping, shown, chosen, stamp }}
            onChoose={setPicked}
            onShowAll={() => setAll(true)}
          />
        </div>
      )}
      <Pins {...{ mapping, state, onChange }} />
    </>
  );
}
