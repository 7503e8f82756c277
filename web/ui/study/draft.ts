// The study being built. It is kept in this browser after every change.

import { signal } from "@preact/signals";
import { parseStudy, type Study } from "../../study/study.ts";

const key = "relata-study-draft";

export const draft = signal<Study | undefined>(undefined);
export const draftProblem = signal<string | undefined>(undefined);
/** The state before the last change that threw something away. */
export const undoable = signal<{ what: string; study: Study } | undefined>(undefined);

/** Participants may use this same browser, so the device passphrase is never stored in it. */
const storable = (study: Study): Study =>
  study.delivery.route === "device"
    ? { ...study, delivery: { route: "device", passphrase: "" } }
    : study;

function load(): void {
  try {
    const stored = localStorage.getItem(key);
    if (stored) draft.value = parseStudy(JSON.parse(stored));
  } catch (error) {
    draftProblem.value = `The draft kept in this browser could not be opened. ${(error as Error).message}`;
  }
}

load();
// Another tab's edits arrive here, so that neither tab overwrites the other's.
addEventListener("storage", (event) => event.key === key && load());

/** `discarding` says what the change throws away, and offers to undo it. */
export function setDraft(study: Study, discarding?: string): void {
  undoable.value = discarding && draft.value ? { what: discarding, study: draft.value } : undefined;
  draft.value = study;
  try {
    localStorage.setItem(key, JSON.stringify(storable(study)));
    draftProblem.value = undefined;
  } catch {
    draftProblem.value =
      "This browser cannot keep your draft. Save the study file before you leave.";
  }
}

export function edit(changes: Partial<Study>, discarding?: string): void {
  if (draft.value) setDraft({ ...draft.value, ...changes }, discarding);
}
