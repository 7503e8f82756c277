import { taughtTable, writeTaught } from "../../tables/taught.ts";
import { download } from "../shared/download.ts";
import { downloadTable } from "../shared/download-table.ts";
import { FileDrop } from "../shared/FileDrop.tsx";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { taught, taughtState, unlearned } from "../shared/taught.ts";
import { Undo } from "../shared/Undo.tsx";
import { inAnalogies, setInAnalogies } from "../shared/user-data-keys.ts";
import { focusForm } from "./Form.tsx";
import { catchUp, edit, importFile, listError, remove, undo } from "./state.ts";

/** The home screen, asking "word relation ___". */
export const tryUrl = (relation: string, word = ""): string =>
  `#/?${new URLSearchParams({ word, relation })}`;

function InAnalogies() {
  return (
    <label>
      <input
        type="checkbox"
        checked={inAnalogies.value}
        onChange={({ currentTarget }) => {
          setInAnalogies(currentTarget.checked);
          catchUp();
        }}
      />{" "}
      Let them change the answers to analogies and maps too
    </label>
  );
}

export function TaughtList() {
  const all = taught.value;
  const { steps, problem } = taughtState.value;
  return (
    <section class="card stack" aria-labelledby="teach-list">
      <h2 id="teach-list">Your relations</h2>
      {problem && <Notice tone="warn">{problem} Export them before you leave.</Notice>}
      {all.length === 0 ? (
        <p class="muted">None yet. They are kept in this browser, and work on every screen.</p>
      ) : (
        <ul class="teach-list">
          {all.map((relation) => {
            const { name, pairs } = relation;
            const refusal = unlearned.value.get(name);
            return (
              <li key={name}>
                <div>
                  {refusal ? name : <a href={tryUrl(name, pairs[0]?.[0])}>{name}</a>}
                  <p class={refusal ? "muted teach-problem" : "muted"}>
                    {refusal ?? `${pairs[0]?.join(" : ")} and ${pairs.length - 1} more`}
                  </p>
                </div>
                <button
                  type="button"
                  class="quiet"
                  aria-label={`Edit ${name}`}
                  onClick={() => {
                    edit(relation);
                    focusForm();
                  }}
                >
                  Edit
                </button>
                <button
                  type="button"
                  class="quiet"
                  aria-label={`Remove ${name}`}
                  onClick={() => remove(relation)}
                >
                  Remove
                </button>
              </li>
            );
          })}
        </ul>
      )}
      {all.length > 0 && <InAnalogies />}
      <Undo steps={steps} onUndo={undo} />
      {listError.value !== undefined && <ErrorNotice error={listError.value} />}
      <FileDrop label="Import relations" onFiles={([file]) => file && importFile(file)} />
      <p class="muted">
        Pairs, triples, a table of relation, first and second, or an exported list.
      </p>
      {all.length > 0 && (
        <div class="row">
          <button type="button" onClick={() => download("relations.json", writeTaught(all))}>
            Export
          </button>
          <button
            type="button"
            class="quiet"
            onClick={() => downloadTable("relations.csv", taughtTable(all))}
          >
            Export as a table
          </button>
        </div>
      )}
    </section>
  );
}
