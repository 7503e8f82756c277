import { useState } from "preact/hooks";
import { replacing } from "../../study/corrections.ts";
import { exportItems } from "../../study/import-items.ts";
import { pairStatements } from "../../study/lists.ts";
import { itemText, type Study, type StudyItem } from "../../study/study.ts";
import { kindOf } from "../../study/trials/index.ts";
import { fileStem } from "../../text/file-name.ts";
import { download } from "../shared/download.ts";
import { Folded } from "../shared/Folded.tsx";
import { AddItems } from "./AddItems.tsx";
import { Dialog } from "./Dialog.tsx";
import { edit } from "./draft.ts";
import { Section } from "./fields.tsx";
import { handOver } from "./hand-over.ts";
import { ItemForm } from "./ItemForm.tsx";

const pageSize = 100;

const withWord = (item: StudyItem) => ({
  prompt: item.prompt,
  word: "candidate" in item ? item.candidate : item.answers[0],
});

export function ItemsStep({ study }: { study: Study }) {
  const { items, wording } = study;
  const [edited, setEdited] = useState<StudyItem>();
  const [shown, setShown] = useState(pageSize);
  const close = () => setEdited(undefined);
  const replace = (item: StudyItem, others: StudyItem[], what: string) =>
    edit((now) => ({ items: pairStatements(replacing(now.items, item, others)) }), what);
  const timeChoices = () =>
    edit(
      (now) => ({
        items: now.items.map((item) =>
          item.kind === "choice" ? { ...item, kind: "timed" } : item,
        ),
      }),
      "Made every choice a timed one.",
    );

  return (
    <div class="columns study-top">
      <div class="stack">
        <AddItems study={study} />
        <Folded
          title="Generate items"
          load={() => import("../stimuli/Design.tsx")}
          props={{ destination: "the study", onUse: handOver }}
        />
        {items.length > 0 && (
          <Folded
            title="Predictors and vectors"
            load={() => import("../stimuli/Predictors.tsx")}
            props={{ items: items.map(withWord) }}
          />
        )}
      </div>
      <Section title={`Items (${items.length})`}>
        {items.length === 0 ? (
          <p class="muted">None yet. Each item appears here as participants will read it.</p>
        ) : (
          <>
            <ol class="study-items scroll">
              {items.slice(0, shown).map((item, index) => {
                const text = itemText(item, wording);
                const notes = [
                  item.kind !== "typed" && kindOf(item).label,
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
                      onClick={() => setEdited(item)}
                    >
                      Edit
                    </button>
                    <button
                      type="button"
                      class="quiet"
                      aria-label={`Remove: ${text}`}
                      onClick={() => replace(item, [], `Removed “${text}”`)}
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
              {items.some(({ kind }) => kind === "choice") && (
                <button type="button" class="quiet" onClick={timeChoices}>
                  Time all choices
                </button>
              )}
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
              replace(edited, changed, `Edited “${itemText(edited, wording)}”`);
              close();
            }}
          />
        </Dialog>
      )}
    </div>
  );
}
