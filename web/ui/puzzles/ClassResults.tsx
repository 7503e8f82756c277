// How a class did. The analysis screen shows the same for results that are dropped there.

import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { type HandIns, joinHandIns, readHandIn, readHandIns } from "../../puzzle/hand-ins.ts";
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
import { bytesOf, FileDrop } from "../shared/FileDrop.tsx";
import { Notice } from "../shared/Notice.tsx";
import "./puzzles.css";

const handIns = signal(joinHandIns([]));

export function addHandIns(taken: HandIns[]): void {
  if (taken.length > 0) handIns.value = joinHandIns([handIns.value, ...taken]);
}

export function clearHandIns(): void {
  handIns.value = joinHandIns([]);
}

async function addFiles(files: File[]): Promise<void> {
  const read = async (file: File): Promise<HandIns> => {
    const bytes = await bytesOf(file).catch(() => new Uint8Array());
    return readHandIns(file.name, bytes) ?? readHandIn(file.name, bytes);
  };
  addHandIns(await Promise.all(files.map(read)));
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
      <div class="puzzles-students">
        <DataTable label={`${title}: scores`} {...studentGrid(summary)} />
      </div>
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
      {problems.length > 0 && (
        <Notice tone="bad">{listProblems(problems.map((problem) => `Skipped ${problem}`))}</Notice>
      )}
      {summaries.map((summary, at) => (
        <SetResults key={at} summary={summary} />
      ))}
      <p class="muted">
        Students can read the keys and edit these files, so treat the scores as practice.{" "}
        <button type="button" class="quiet" onClick={clearHandIns}>
          Remove the puzzle results
        </button>
      </p>
    </section>
  );
}

export function ClassResultsView() {
  return (
    <>
      <p class="lead">
        See each student’s score and answers, and the commonest mistakes. Students save a file under
        “Hand in your result”. The files stay on this device.
      </p>
      <FileDrop label="Result files, or a zip of them" multiple onFiles={addFiles} />
      <ClassResults />
    </>
  );
}
