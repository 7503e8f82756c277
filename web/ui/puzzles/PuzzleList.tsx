import { signal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import type { BankEntry } from "../../puzzle/bank.ts";
import { findRivals } from "../../puzzle/engine-help/advice.ts";
import { settleForms } from "../../puzzle/engine-help/forms.ts";
import { acceptedForms, isRight } from "../../puzzle/marking.ts";
import { puzzleKey } from "../../puzzle/merge.ts";
import { problemOf } from "../../puzzle/problems.ts";
import { isTyped, type Puzzle, questionText } from "../../puzzle/set.ts";
import { useJob } from "../shared/use-job.ts";
import { changePuzzles, draft, finder } from "./draft.ts";
import { Editor, rivalWarning } from "./Editor.tsx";
import { formOf, openAt, openForm } from "./form.ts";
import { solver } from "./sources.ts";

/** A puzzle in two lines: its question, then its answers and what else is offered or counts. */
export function PuzzleLine({ puzzle, forms = [] }: { puzzle: Puzzle; forms?: string[] }) {
  const wrong = puzzle.options.filter((option) => !isRight(puzzle, option));
  return (
    <span class="puzzles-line">
      {questionText(puzzle)}{" "}
      <small>
        <b>{puzzle.answers.join(" or ")}</b> ·{" "}
        {isTyped(puzzle) ? "typed" : `not ${wrong.join(", ")}`}
        {forms.length > 0 && ` · also ${forms.join(", ")}`}
      </small>
    </span>
  );
}

function LineWithForms({ puzzle }: { puzzle: Puzzle }) {
  const { value, error } = useJob(JSON.stringify(puzzle), () => settleForms(solver, puzzle));
  return <PuzzleLine puzzle={puzzle} forms={error ? acceptedForms(puzzle) : value} />;
}

function Warning({ puzzle }: { puzzle: Puzzle }) {
  const { value: rivals = [] } = useJob(JSON.stringify(puzzle), () => findRivals(solver, puzzle));
  const problem = problemOf(puzzle);
  if (problem) return <p class="puzzles-warning">It cannot be played: {problem}.</p>;
  return rivals.length > 0 ? <p class="puzzles-warning">{rivalWarning(rivals)}</p> : null;
}

export function PuzzleList({ bank }: { bank: BankEntry[] }) {
  // The bank has been checked. Where the model disagrees with it, the model is wrong.
  const checked = useMemo(() => new Set(bank.map(({ puzzle }) => puzzleKey(puzzle))), [bank]);
  const { puzzles } = draft.value;
  const open = openAt(puzzles);
  const list = useRef<HTMLOListElement>(null);
  const focus = (label: string) =>
    setTimeout(() => list.current?.querySelector<HTMLElement>(`[aria-label="${label}"]`)?.focus());

  function edit(puzzle: Puzzle, at: number): void {
    openForm.value = { find: finder(puzzles, at), form: signal(formOf(puzzle)) };
  }
  function close(at: number): void {
    openForm.value = undefined;
    focus(`Edit puzzle ${at + 1}`);
  }
  /** Changes the puzzle that is shown at `at`, wherever it is by now. */
  function changeAt(at: number, change: (now: Puzzle[], place: number) => Puzzle[], what?: string) {
    const find = finder(puzzles, at);
    changePuzzles((now) => (find(now) < 0 ? now : change(now, find(now))), what);
  }
  function moveUp(at: number): void {
    changeAt(at, (now, place) =>
      place > 0 ? now.toSpliced(place - 1, 2, ...now.slice(place - 1, place + 1).reverse()) : now,
    );
    focus(at > 1 ? `Move puzzle ${at} up` : "Edit puzzle 1");
  }
  function keep(edited: Puzzle): void {
    changePuzzles(
      (now) => (openAt(now) < 0 ? [...now, edited] : now.with(openAt(now), edited)),
      `“${questionText(edited)}” was edited.`,
    );
    close(open);
  }
  const editor = openForm.value && (
    <li key="open">
      <Editor
        typed={openForm.value.form}
        action="Keep changes"
        focus
        onCancel={() => close(open)}
        onDone={keep}
      />
    </li>
  );
  const tool = (text: string, label: string, act: () => void, disabled = false) => (
    <button type="button" class="quiet" aria-label={label} disabled={disabled} onClick={act}>
      {text}
    </button>
  );

  return (
    <ol class="puzzles-list" ref={list}>
      {puzzles.map((puzzle, at) =>
        at === open ? (
          editor
        ) : (
          <li key={at}>
            <div class="puzzles-entry">
              <LineWithForms puzzle={puzzle} />
              <span>
                {tool("Edit", `Edit puzzle ${at + 1}`, () => edit(puzzle, at), Boolean(editor))}
                {tool("↑", `Move puzzle ${at + 1} up`, () => moveUp(at), at === 0)}
                {tool("✕", `Remove puzzle ${at + 1}`, () =>
                  changeAt(
                    at,
                    (now, place) => now.toSpliced(place, 1),
                    `“${questionText(puzzle)}” was removed.`,
                  ),
                )}
              </span>
            </div>
            {!checked.has(puzzleKey(puzzle)) && <Warning puzzle={puzzle} />}
          </li>
        ),
      )}
      {/* Its puzzle has been removed meanwhile, but what was typed can still be kept. */}
      {open < 0 && editor}
    </ol>
  );
}
