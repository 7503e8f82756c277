import { useState } from "preact/hooks";
import type { Doubt } from "../../../predictions/item-order.ts";
import { inSheet } from "../../../tables/read.ts";

interface Props {
  doubts: Doubt[];
  onDone(turned: Doubt[]): void;
  onCancel(): void;
}

export function OrderChooser({ doubts, onDone, onCancel }: Props) {
  const [kept, setKept] = useState<Doubt[]>([]);
  return (
    <>
      <p>
        {doubts.length === 1 ? "This row fits" : "These rows fit"} better the other way round.
        Choose what you meant.
      </p>
      <div class="stack scroll">
        {doubts.map((doubt, at) => (
          <fieldset key={at}>
            <legend class="muted">
              Row {doubt.row.line}
              {inSheet(doubt.row)}
            </legend>
            {[false, true].map((keep) => (
              <label key={`${keep}`}>
                <input
                  type="radio"
                  name={`order-${at}`}
                  checked={kept.includes(doubt) === keep}
                  onChange={() =>
                    setKept(keep ? [...kept, doubt] : kept.filter((each) => each !== doubt))
                  }
                />{" "}
                {keep ? doubt.written : doubt.turned}{" "}
                {keep && <span class="muted">(as written)</span>}
              </label>
            ))}
          </fieldset>
        ))}
      </div>
      <p class="muted">
        <code>first</code> and <code>second</code> follow the relation’s own order. The columns{" "}
        <code>subject, relation, object</code> read as the sentence does.
      </p>
      <div class="row">
        <button
          type="button"
          class="primary"
          onClick={() => onDone(doubts.filter((each) => !kept.includes(each)))}
        >
          Import
        </button>
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </>
  );
}
