import { signal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import type { BankEntry } from "../../puzzle/bank.ts";
import { findRivals } from "../../puzzle/engine-help/advice.ts";
import { isRight } from "../../puzzle/marking.ts";
import { problemOf } from "../../puzzle/problems.ts";
import { type Puzzle, questionText } from "../../puzzle/set.ts";
import { useJob } from "../shared/use-job.ts";
import { change, draft } from "./draft.ts";
import { Editor, rivalWarning } from "./Editor.tsx";
import { formOf, openAt, openForm } from "./form.ts";
import { solver } from "./sources.ts";

/** A puzzle in two lines: its question, then its answers and wrong options. */
export function PuzzleLine({ puzzle }: { puzzle: Puzzle }) {
  const wrong = puzzle.options.filter((option) => !isRight(puzzle, option));
  return (
    <span class="puzzles-line">
      {questionText(puzzle)}{" "}
      <small>
        <b>{puzzle.answers.join(", ")}</b> ·{" "}
        {wrong.length > 0 ? `not ${wrong.join(", ")}` : "typed"}
      </small>
    </span>
  );
}

function Warning({ puzzle }: { puzzle: Puzzle }) {
  const { value: rivals = [] } = useJob(JSON.stringify(puzzle), () => findRivals(solver, puzzle));
  const problem = problemOf(puzzle);
  if (problem) return <p class="puzzles-warning">It cannot be played: {problem}.</p>;
  return rivals.length > 0 ? <p class="puzzles-warning">{rivalWarning(rivals)}</p> : null;
}

export function PuzzleList({ bank }: { bank: BankEntry[] }) {
  // The bank has been checked. Where the model disagrees with it, the model is wrong.
  const checked = useMemo(() => new Set(bank.map(({ puzzle }) => JSON.stringify(puzzle))), [bank]);
  const { puzzles } = draft.value;
  const open = openAt(puzzles);
  const list = useRef<HTMLOListElement>(null);
  const focus = (label: string) =>
    setTimeout(() => list.current?.querySelector<HTMLElement>(`[aria-label="${label}"]`)?.focus());

  function edit(puzzle: Puzzle): void {
    openForm.value = { of: JSON.stringify(puzzle), form: signal(formOf(puzzle)) };
  }
  function close(at: number): void {
    openForm.value = undefined;
    focus(`Edit puzzle ${at + 1}`);
  }
  function moveUp(at: number): void {
    change({ puzzles: puzzles.toSpliced(at - 1, 2, ...puzzles.slice(at - 1, at + 1).reverse()) });
    focus(at > 1 ? `Move puzzle ${at} up` : "Edit puzzle 1");
  }
  const tool = (text: string, label: string, act: () => void, disabled = false) => (
    <button type="button" class="quiet" aria-label={label} disabled={disabled} onClick={act}>
      {text}
    </button>
  );

  return (
    <ol class="puzzles-list" ref={list}>
      {puzzles.map((puzzle, at) =>
        at === open && openForm.value ? (
          <li key="open">
            <Editor
              typed={openForm.value.form}
              action="Keep changes"
              focus
              onCancel={() => close(at)}
              onDone={(edited) => {
                change({ puzzles: puzzles.with(at, edited) });
                close(at);
              }}
            />
          </li>
        ) : (
          <li key={at}>
            <div class="puzzles-entry">
              <PuzzleLine puzzle={puzzle} />
              <span>
                {tool("Edit", `Edit puzzle ${at + 1}`, () => edit(puzzle), open >= 0)}
                {tool("↑", `Move puzzle ${at + 1} up`, () => moveUp(at), at === 0)}
                {tool("✕", `Remove puzzle ${at + 1}`, () =>
                  change({ puzzles: puzzles.toSpliced(at, 1) }, `Puzzle ${at + 1} was removed.`),
                )}
              </span>
            </div>
            {!checked.has(JSON.stringify(puzzle)) && <Warning puzzle={puzzle} />}
          </li>
        ),
      )}
    </ol>
  );
}
