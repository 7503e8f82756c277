import { taughtTable, writeTaught } from "../../tables/taught.ts";
import { download } from "../shared/download.ts";
import { downloadTable } from "../shared/download-table.ts";
import { FileDrop } from "../shared/FileDrop.tsx";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { taught, unlearned, unreadable, unsaved } from "../shared/taught.ts";
import { focusForm } from "./Form.tsx";
import { edit, importFile, listNews, remove, restore } from "./state.ts";

/** The home screen, asking "word relation ___". */
export const tryUrl = (relation: string, word = ""): string =>
  `#/?${new URLSearchParams({ word, relation })}`;

function News() {
  const { text, error, before } = listNews.value;
  if (error !== undefined) return <ErrorNotice error={error} />;
  if (!text) return null;
  return (
    <Notice>
      {text}{" "}
      {before && (
        <button type="button" class="quiet" onClick={() => restore(before)}>
          Undo
        </button>
      )}
    </Notice>
  );
}

export function TaughtList() {
  const all = taught.value;
  return (
    <section class="card stack" aria-labelledby="teach-list">
      <h2 id="teach-list">Your relations</h2>
      {unreadable.value && <ErrorNotice error={unreadable.value} />}
      {unsaved.value && (
        <Notice tone="warn">This browser cannot keep them. Export them before you leave.</Notice>
      )}
      {all.length === 0 ? (
        <p class="muted">None yet. They are kept in this browser, and work on every screen.</p>
      ) : (
        <ul class="teach-list">
          {all.map((relation) => {
            const { name, pairs } = relation;
            const problem = unlearned.value.get(name);
            return (
              <li key={name}>
                <div>
                  {problem ? name : <a href={tryUrl(name, pairs[0]?.[0])}>{name}</a>}
                  <p class={problem ? "muted teach-problem" : "muted"}>
                    {problem ?? `${pairs[0]?.join(" : ")} and ${pairs.length - 1} more`}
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
      <News />
      <FileDrop label="Import relations" onFiles={([file]) => file && importFile(file)} />
      <p class="muted">A table with the columns relation, first and second, or an exported list.</p>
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
