// The relations that both systems share. Choosing one picks it out in the diagram.

import { relationTable } from "../../engine/mapping/records.ts";
import type { Mapping, SharedRelation } from "../../engine/mapping/types.ts";
import type { Pair } from "../../engine/types.ts";
import { downloadTable } from "../shared/download-table.ts";

interface Props {
  mapping: Mapping;
  shown: SharedRelation[];
  chosen?: SharedRelation;
  stamp: Record<string, string | number>;
  onChoose(relation: SharedRelation): void;
  onShowAll(): void;
}

const sentence = ([first, second]: Pair, relation: string) => (
  <span>
    <b>{first}</b> {relation} <b>{second}</b>{" "}
  </span>
);

export function Relations({ mapping, shown, chosen, stamp, onChoose, onShowAll }: Props) {
  const { relations, model } = mapping;
  const save = () => downloadTable("shared-relations.csv", relationTable(mapping), stamp);
  return (
    <section class="card stack map-panel" aria-labelledby="map-shared">
      <div class="row map-heading">
        <h2 id="map-shared">Relations in both systems</h2>
        {relations.length > 0 && (
          <button type="button" class="quiet" aria-label="Relations: save CSV" onClick={save}>
            CSV
          </button>
        )}
      </div>
      {relations.length === 0 && (
        <p class="muted">
          {model === "relata" || model === "bart-gen"
            ? "No relation is clear enough in both systems to be named."
            : `${model} names no relations.`}
        </p>
      )}
      <ul class="map-relations">
        {shown.map((each) => (
          <li key={each.source.join("\n")}>
            <button type="button" aria-pressed={each === chosen} onClick={() => onChoose(each)}>
              {sentence(each.source, each.relation)}
              {sentence(each.target, each.relation)}
              <span class="badge">
                <span class="visually-hidden">strength </span>
                {each.strength.toFixed(2)}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {shown.length < relations.length && (
        <button type="button" class="quiet" onClick={onShowAll}>
          Show all {relations.length}
        </button>
      )}
    </section>
  );
}
