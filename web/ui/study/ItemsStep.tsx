import { useState } from "preact/hooks";
import { exportItems } from "../../study/import-items.ts";
import { pairStatements } from "../../study/lists.ts";
import { itemText, type Study } from "../../study/study.ts";
import { fileStem } from "../../text/file-name.ts";
import { download } from "../shared/download.ts";
import { AddItems } from "./AddItems.tsx";
import { Dialog } from "./Dialog.tsx";
import { edit } from "./draft.ts";
import { Section } from "./fields.tsx";
import { ItemForm } from "./ItemForm.tsx";

const pageSize = 100;

export function ItemsStep({ study }: { study: Study }) {
  const { items, wording } = study;
  const [editing, setEditing] = useState(-1);
  const [shown, setShown] = useState(pageSize);
  const edited = items[editing];
  const close = () => setEditing(-1);

  return (
    <div class="columns study-top">
      <AddItems study={study} />
      <Section title={`Items (${items.length})`}>
        {items.length === 0 ? (
          <p class="muted">None yet. Each item appears here as participants will read it.</p>
        ) : (
          <>
            <ol class="study-items scroll">
              {items.slice(0, shown).map((item, index) => {
                const text = itemText(item, wording);
                const notes = [
                  item.answers.join(" / "),
                  item.category,
                  item.options.length > 0 && `${item.options.length} options`,
                ];
                return (
                  <li key={index}>
                    <span>
                      <bdi>{text}</bdi>{" "}
                      {item.role !== "test" && <span class="badge">{item.role}</span>}
                      <span class="muted">{notes.filter(Boolean).join(" · ")}</span>
                    </span>
                    <button
                      type="button"
                      class="quiet"
                      aria-label={`Edit: ${text}`}
                      onClick={() => setEditing(index)}
                    >
                      Edit
                    </button>
                    <button
                      type="button"
                      class="quiet"
                      aria-label={`Remove: ${text}`}
                      onClick={() =>
                        edit({ items: items.toSpliced(index, 1) }, `Removed “${text}”`)
                      }
                    >
                      Remove
                    </button>
                  </li>
                );
              })}
            </ol>
            <div class="row">
              {items.length > shown && (
                <button type="button" class="quiet" onClick={() => setShown(items.length)}>
                  Show all {items.length}
                </button>
              )}
              <button
                type="button"
                class="quiet"
                onClick={() =>
                  download(`${fileStem(study.title)}-items.csv`, exportItems(items), "text/csv")
                }
              >
                Save as CSV
              </button>
              <button
                type="button"
                class="quiet"
                onClick={() => edit({ items: [] }, "Removed all items.")}
              >
                Remove all
              </button>
            </div>
          </>
        )}
      </Section>
      {edited && (
        <Dialog title="Edit item" onClose={close}>
          <ItemForm
            kind={edited.prompt.kind === "relation" ? "relation" : "analogy"}
            item={edited}
            wording={wording}
            onDone={(changed) => {
              edit({ items: pairStatements(items.toSpliced(editing, 1, ...changed)) });
              close();
            }}
          />
        </Dialog>
      )}
    </div>
  );
}
