import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { phraseFinder } from "../../puzzle/engine-help/model.ts";
import { looksLikeJson, readJson } from "../../puzzle/files.ts";
import { listProblems } from "../../puzzle/problems.ts";
import { parseSet, setLimits, titleOf } from "../../puzzle/set.ts";
import { readPuzzleTable } from "../../puzzle/table.ts";
import { isJsonLines } from "../../tables/json-grid.ts";
import { bytesOf, FileDrop } from "../shared/FileDrop.tsx";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { importTable } from "../shared/table-import/import-table.ts";
import { changeDetails, draft, merge, replaceDraft } from "./draft.ts";
import { solver } from "./sources.ts";

interface Report {
  done?: string;
  said?: string;
  problems?: string[];
  error?: unknown;
}

async function addTable(input: string | Uint8Array, name?: string): Promise<Report> {
  const findPhrase = phraseFinder(async () => (await solver.info()).relations);
  const { result, said } = await importTable(
    (options) => readPuzzleTable(input, findPhrase, options),
    { name, items: true },
  );
  const { rows, problems } = result;
  const puzzles = rows.map(({ puzzle }) => puzzle);
  const { added, known, corrected } = merge(puzzles, "A table was imported.");
  const done = [
    `Added ${added} of ${rows.length + problems.length} rows.`,
    corrected > 0 && `Corrected ${corrected} in place.`,
    known > 0 && `The set already had ${known}.`,
  ];
  return { done: done.filter(Boolean).join(" "), said, problems };
}

async function addFile(file: File): Promise<Report> {
  const bytes = await bytesOf(file);
  if (looksLikeJson(bytes) && !isJsonLines(bytes)) {
    const set = parseSet(readJson(bytes));
    replaceDraft(set, `The opened set replaced “${titleOf(draft.value)}”.`);
    return { done: `Opened “${titleOf(set)}”.` };
  }
  const report = await addTable(bytes, file.name);
  const title = file.name.replace(/\.\w+$/, "").slice(0, setLimits.word);
  if (!draft.value.title) changeDetails({ title });
  return report;
}

/** Outlives the form, as the puzzle that is being typed does. */
const pastedCells = signal("");

export function Import() {
  const pasted = pastedCells.value;
  const [{ done, said, problems = [], error }, setReport] = useState<Report>({});
  const show = (job: Promise<Report>) => job.then(setReport, (error) => setReport({ error }));
  return (
    <>
      <FileDrop label="A table or a saved set" onFiles={([file]) => file && show(addFile(file))} />
      <label class="field">
        Or paste cells from a spreadsheet
        <textarea
          rows={5}
          value={pasted}
          placeholder={"a,b,c,answer,options\nsedan,car,robin,bird,bird|nest|worm"}
          onInput={({ currentTarget }) => {
            pastedCells.value = currentTarget.value;
          }}
        />
      </label>
      <p>
        <button type="button" disabled={!pasted.trim()} onClick={() => show(addTable(pasted))}>
          Add these rows
        </button>
      </p>
      {error !== undefined && <ErrorNotice error={error} />}
      {done && <Notice tone={problems.length > 0 ? "warn" : "good"}>{done}</Notice>}
      {said && <Notice>{said}</Notice>}
      {problems.length > 0 && <Notice tone="bad">{listProblems(problems)}</Notice>}
      <p class="muted">
        A table needs the columns <code>a, b, c, answer</code> or{" "}
        <code>subject, relation, object, answer</code>. It may have <code>options</code>,{" "}
        <code>hint</code>, <code>link</code> and <code>explanation</code>. Separate several answers
        or options with “|”.
      </p>
    </>
  );
}
