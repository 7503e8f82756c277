import { useState } from "preact/hooks";
import { withModel } from "../../evaluate/puzzles/model.ts";
import type { BankEntry } from "../../puzzle/bank.ts";
import { fileStem } from "../../puzzle/result.ts";
import { setLimits, writeSet } from "../../puzzle/set.ts";
import { download } from "../shared/download.ts";
import { Notice } from "../shared/Notice.tsx";
import { setParams } from "../shared/url.ts";
import { BankPicker } from "./BankPicker.tsx";
import { Chips } from "./Chips.tsx";
import { add, change, draft, undoable, unkept } from "./draft.ts";
import { blankPuzzle, Editor } from "./Editor.tsx";
import { Import } from "./Import.tsx";
import { PuzzleList } from "./PuzzleList.tsx";
import { solver } from "./sources.ts";

const sources = { bank: "From the bank", type: "Type one", file: "Import or open" };

function NewPuzzle() {
  const [added, setAdded] = useState({ count: 0, blank: blankPuzzle("analogy") });
  return (
    <Editor
      key={added.count}
      puzzle={added.blank}
      action="Add to the set"
      focus={added.count > 0}
      onDone={(puzzle) => {
        add([puzzle]);
        setAdded({ count: added.count + 1, blank: blankPuzzle(puzzle.prompt.kind) });
      }}
    />
  );
}

function SaveButton() {
  const [saving, setSaving] = useState(false);
  async function save(): Promise<void> {
    const set = draft.value;
    setSaving(true);
    // The author's work is saved even if the model cannot be loaded.
    const answered = await withModel(solver, set).catch(() => set);
    download(`${fileStem(set.title)}.json`, writeSet(answered), "application/json");
    setSaving(false);
  }
  return (
    <button type="button" onClick={() => saving || save()}>
      {saving ? "Asking the model…" : "Save set"}
    </button>
  );
}

export function Author({ bank }: { bank: BankEntry[] }) {
  const [source, setSource] = useState<keyof typeof sources>("bank");
  const { title, puzzles } = draft.value;
  const undo = undoable.value;
  return (
    <div class="columns puzzles-author">
      <section class="card stack" aria-labelledby="puzzles-add">
        <h2 id="puzzles-add">Add puzzles</h2>
        <Chips label="Source" choices={sources} value={source} onPick={(name) => setSource(name)} />
        {source === "bank" && <BankPicker bank={bank} />}
        {source === "type" && <NewPuzzle />}
        {source === "file" && <Import />}
      </section>
      <section class="card stack" aria-labelledby="puzzles-set">
        <h2 id="puzzles-set">
          Your set{" "}
          <span class="badge" role="status">
            {puzzles.length} {puzzles.length === 1 ? "puzzle" : "puzzles"}
          </span>
        </h2>
        {unkept.value && <Notice tone="warn">{unkept} Save the set before you leave.</Notice>}
        <label class="field">
          Title
          <input
            value={title}
            maxLength={setLimits.word}
            placeholder="Week 3: analogy"
            onInput={({ currentTarget }) => change({ title: currentTarget.value })}
          />
        </label>
        {undo && (
          <Notice>
            {undo.what}{" "}
            <button type="button" class="quiet" onClick={() => change(undo.set)}>
              Undo
            </button>
          </Notice>
        )}
        {puzzles.length === 0 ? (
          <p class="muted">No puzzles yet. Pick some from the bank, type one, or import a table.</p>
        ) : (
          <>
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
                onClick={() => change({ title: "", puzzles: [] }, "The set was emptied.")}
              >
                Start over
              </button>
            </div>
            <PuzzleList bank={bank} />
          </>
        )}
      </section>
    </div>
  );
}
