import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { BankEntry } from "../../puzzle/bank.ts";
import { withForms } from "../../puzzle/engine-help/forms.ts";
import { withModel } from "../../puzzle/engine-help/model.ts";
import { listProblems, problemsOf } from "../../puzzle/problems.ts";
import { makeSet, setLimits, titleOf, writeSet } from "../../puzzle/set.ts";
import { readPuzzleTable } from "../../puzzle/table.ts";
import { type Item, writeItems } from "../../tables/items.ts";
import { fileStem } from "../../text/file-name.ts";
import { download } from "../shared/download.ts";
import { Folded } from "../shared/Folded.tsx";
import { Notice } from "../shared/Notice.tsx";
import { Undo } from "../shared/Undo.tsx";
import { setParams } from "../shared/url.ts";
import { BankPicker } from "./BankPicker.tsx";
import { Chips } from "./Chips.tsx";
import { add, changeDetails, draft, draftState, draftWork, merge, replaceDraft } from "./draft.ts";
import { Editor } from "./Editor.tsx";
import { blankForm, newForm, unfinished } from "./form.ts";
import { Import } from "./Import.tsx";
import { PuzzleList } from "./PuzzleList.tsx";
import { solver } from "./sources.ts";

const sources = { bank: "From the bank", type: "Type one", file: "Import or open" };
const chosenSource = signal<keyof typeof sources>("bank");

async function addGenerated(items: Item[]): Promise<void> {
  const { rows } = await readPuzzleTable(writeItems(items));
  const puzzles = rows.map(({ puzzle }) => ({
    ...puzzle,
    explanation: "The model generated this item.",
  }));
  const problems = problemsOf(makeSet("", puzzles));
  if (problems.length > 0) throw new Error(listProblems(problems));
  merge(puzzles, "Generated puzzles were added.");
}

function NewPuzzle() {
  const [added, setAdded] = useState(0);
  return (
    <Editor
      key={added}
      typed={newForm}
      action="Add to the set"
      focus={added > 0}
      onDone={(puzzle) => {
        add([puzzle]);
        newForm.value = blankForm(puzzle.prompt.kind);
        setAdded(added + 1);
      }}
    />
  );
}

function SaveButton() {
  const [saving, setSaving] = useState(false);
  const [leftOut, setLeftOut] = useState<string[]>([]);
  async function save(): Promise<void> {
    const set = draft.value;
    setLeftOut(unfinished(set.puzzles));
    setSaving(true);
    // The author's work is saved even if the model cannot be loaded.
    const answered = await withForms(solver, set)
      .then((settled) => withModel(solver, settled))
      .catch(() => set);
    download(`${fileStem(set.title)}.json`, writeSet(answered), "application/json");
    setSaving(false);
  }
  return (
    <>
      <button type="button" onClick={() => saving || save()}>
        {saving ? "Asking the model…" : "Save set"}
      </button>
      {unfinished(draft.value.puzzles)
        .filter((text) => leftOut.includes(text))
        .map((text) => (
          <Notice key={text} tone="warn">
            {text}
          </Notice>
        ))}
    </>
  );
}

export function Author({ bank }: { bank: BankEntry[] }) {
  const source = chosenSource.value;
  const { title, puzzles } = draft.value;
  const { steps, problem } = draftState.value;
  return (
    <div class="columns puzzles-author">
      <section class="card stack" aria-labelledby="puzzles-add">
        <h2 id="puzzles-add">Add puzzles</h2>
        <Chips
          label="Source"
          choices={sources}
          value={source}
          onPick={(name) => {
            chosenSource.value = name;
          }}
        />
        {source === "bank" && <BankPicker bank={bank} />}
        {source === "type" && <NewPuzzle />}
        {source === "file" && <Import />}
        <Folded
          title="Generate items"
          load={() => import("../stimuli/Design.tsx")}
          props={{ destination: "the set", onUse: addGenerated }}
        />
      </section>
      <section class="card stack" aria-labelledby="puzzles-set">
        <h2 id="puzzles-set">
          Your set{" "}
          <span class="badge" role="status">
            {puzzles.length} {puzzles.length === 1 ? "puzzle" : "puzzles"}
          </span>
        </h2>
        {problem && <Notice tone="warn">{problem} Save the set before you leave.</Notice>}
        <label class="field">
          Title
          <input
            value={title}
            maxLength={setLimits.word}
            placeholder="Week 3: analogy"
            onInput={({ currentTarget }) => changeDetails({ title: currentTarget.value })}
          />
        </label>
        <Undo steps={steps} onUndo={(step) => draftWork.undo(step)} />
        {puzzles.length === 0 ? (
          <p class="muted">No puzzles yet. Pick some from the bank, type one, or import a table.</p>
        ) : (
          <div class="row">
            <button
              type="button"
              class="primary"
              onClick={() => setParams({ view: "share" }, true)}
            >
              Preview and share
            </button>
            <SaveButton />
            <button
              type="button"
              class="quiet"
              onClick={() =>
                replaceDraft(makeSet("", []), `“${titleOf(draft.value)}” was set aside.`)
              }
            >
              Start over
            </button>
          </div>
        )}
        <PuzzleList bank={bank} />
      </section>
    </div>
  );
}
