// The import's questions, each in a dialog over whichever screen is importing.

import { type ComponentChildren, render } from "preact";
import type { Doubt } from "../../../predictions/item-order.ts";
import type { NoHeader } from "../../../tables/read.ts";
import type { ColumnMap } from "../../../tables/spec.ts";
import { ColumnChooser } from "./ColumnChooser.tsx";
import { OrderChooser } from "./OrderChooser.tsx";
import "./table-import.css";

/** Escape, Cancel and leaving the screen all reject with `refusal`. */
function ask<Answer>(
  title: string,
  refusal: string,
  fields: (answer: (value: Answer) => void, cancel: () => void) => ComponentChildren,
): Promise<Answer> {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = "card table-import";
  dialog.setAttribute("aria-label", title);
  const cancel = () => dialog.close();
  return new Promise<Answer>((resolve, reject) => {
    dialog.onclose = () => reject(new Error(`Nothing was imported. ${refusal}`));
    addEventListener("hashchange", cancel);
    render(
      <div class="stack">
        <h2>{title}</h2>
        {fields(resolve, cancel)}
      </div>,
      dialog,
    );
    dialog.showModal();
  }).finally(() => {
    removeEventListener("hashchange", cancel);
    dialog.close();
    render(null, dialog);
    dialog.remove();
  });
}

export const askColumns = (unknown: NoHeader, name?: string) =>
  ask<ColumnMap>("Which column is which?", unknown.message, (answer, cancel) => (
    <ColumnChooser unknown={unknown} name={name} onDone={answer} onCancel={cancel} />
  ));

export const askOrder = (doubts: Doubt[]) =>
  ask<Doubt[]>("Which way round?", "", (answer, cancel) => (
    <OrderChooser doubts={doubts} onDone={answer} onCancel={cancel} />
  ));
