// The inferences and the schema. Choosing a fact picks it out in the diagram.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { allFacts, factText } from "../../engine/mapping/fact-text.ts";
import { inferenceTable, schemaTable } from "../../engine/mapping/records.ts";
import type { Fact, Mapping } from "../../engine/mapping/types.ts";
import { downloadTable } from "../shared/download-table.ts";
import { FactView } from "./FactView.tsx";

interface Choosing {
  /** The `factText` of a source fact. */
  chosen?: string;
  onChoose(fact: string | undefined): void;
}

interface PanelProps extends Choosing {
  title: string;
  /** What the number beside each entry is. */
  measure: string;
  entries: { fact: Fact; from: Fact; value: number; note?: string }[];
  onSave(): void;
  children: ComponentChildren;
}

const firstEntries = 6;

function Panel({ title, measure, entries, chosen, onChoose, onSave, children }: PanelProps) {
  const [all, setAll] = useState(false);
  return (
    <section class="card stack map-panel" aria-label={title}>
      <div class="row map-heading">
        <h2>{title}</h2>
        {entries.length > 0 && (
          <button type="button" class="quiet" aria-label={`${title}: save CSV`} onClick={onSave}>
            CSV
          </button>
        )}
      </div>
      <p class="muted">{children}</p>
      <ul class="map-relations">
        {entries.slice(0, all ? undefined : firstEntries).map(({ fact, from, value, note }) => {
          const key = factText(from);
          return (
            <li key={key}>
              <button
                type="button"
                aria-pressed={key === chosen}
                onClick={() => onChoose(key === chosen ? undefined : key)}
              >
                <FactView fact={fact} /> {note && <span class="muted">{note} </span>}
                <span class="badge">
                  <span class="visually-hidden">{measure} </span>
                  {value.toFixed(2)}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      {!all && entries.length > firstEntries && (
        <button type="button" class="quiet" onClick={() => setAll(true)}>
          Show all {entries.length}
        </button>
      )}
    </section>
  );
}

interface Props extends Choosing {
  mapping: Mapping;
  stamp: Record<string, string | number>;
}

export function Findings({ mapping, stamp, ...choosing }: Props) {
  const { inferences, schema, matches } = mapping;
  const inner = new Set(
    schema.flatMap(({ source }) => allFacts(source).slice(0, -1).map(factText)),
  );
  const roles = matches.flatMap(({ role, source, target }) =>
    role ? `${role} is ${source} or ${target}` : [],
  );
  return (
    <div class="columns map-findings">
      <Panel
        {...choosing}
        title="Inferences"
        measure="support"
        entries={inferences.map(({ fact, from, support }) => ({ fact, from, value: support }))}
        onSave={() => downloadTable("inferences.csv", inferenceTable(mapping), stamp)}
      >
        {inferences.length > 0
          ? "What the source suggests of the target, with its support. These are conjectures."
          : (mapping.notice ?? "The source suggests nothing that the target lacks.")}
      </Panel>
      <Panel
        {...choosing}
        title="Schema"
        measure="strength"
        entries={schema
          .filter(({ source }) => !inner.has(factText(source)))
          .map(({ fact, source, target, strength }) => {
            const note = `${factText(source)}; ${factText(target)}`;
            return { fact, from: source, value: strength, note };
          })}
        onSave={() => downloadTable("schema.csv", schemaTable(mapping), stamp)}
      >
        {schema.length > 0
          ? `What both share, where ${roles.sort().join("; ")}.`
          : "They share no fact."}
      </Panel>
    </div>
  );
}
