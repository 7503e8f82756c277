// The analysis screen's view of puzzle results.

import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { type HandIns, joinHandIns } from "../../puzzle/hand-ins.ts";
import { listProblems } from "../../puzzle/problems.ts";
import {
  type ClassSummary,
  headline,
  puzzleGrid,
  studentGrid,
  summarise,
} from "../../puzzle/summary.ts";
import { fileStem } from "../../text/file-name.ts";
import { DataTable } from "../shared/DataTable.tsx";
import { downloadTable } from "../shared/download-table.ts";
import { Notice } from "../shared/Notice.tsx";
import "./puzzles.css";

const handIns = signal(joinHandIns([]));

export function addHandIns(taken: HandIns[]): void {
  if (taken.length > 0) handIns.value = joinHandIns([handIns.value, ...taken]);
}

function SetResults({ summary }: { summary: ClassSummary }) {
  const title = summary.title || "Puzzles";
  const stem = fileStem(title);
  return (
    <div class="card stack">
      <h2>{title}</h2>
      <p role="status">{headline(summary)}</p>
      {summary.notes.length > 0 && <Notice tone="warn">{summary.notes.join("\n")}</Notice>}
      <DataTable label={`${title}: answers`} {...puzzleGrid(summary)} />
      <DataTable label={`${title}: scores`} {...studentGrid(summary)} />
      <p class="row">
        <button
          type="button"
          onClick={() => downloadTable(`${stem}-scores.csv`, studentGrid(summary))}
        >
          Scores (CSV)
        </button>
        <button
          type="button"
          onClick={() => downloadTable(`${stem}-answers.csv`, puzzleGrid(summary, Infinity))}
        >
          Answers (CSV)
        </button>
      </p>
    </div>
  );
}

export function ClassResults() {
  const { results, problems } = handIns.value;
  const summaries = useMemo(() => summarise(results), [results]);
  if (results.length + problems.length === 0) return null;
  return (
    <section class="puzzles stack" aria-label="Puzzle results">
      {problems.length > 0 && <Notice tone="bad">Skipped {listProblems(problems)}</Notice>}
      {summaries.map((summary, at) => (
        <SetResults key={at} summary={summary} />
      ))}
      <p class="muted">
        Students can read the keys and edit these files, so treat the scores as practice.{" "}
        <button
          type="button"
          class="quiet"
          onClick={() => {
            handIns.value = joinHandIns([]);
          }}
        >
          Remove the puzzle results
        </button>
      </p>
    </section>
  );
}
