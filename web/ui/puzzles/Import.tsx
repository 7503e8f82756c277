import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { phraseFinder } from "../../puzzle/engine-help/model.ts";
import { looksLikeJson, readJson } from "../../puzzle/files.ts";
import { listProblems } from "../../puzzle/problems.ts";
import { parseSet, setLimits, titleOf } from "../../puzzle/set.ts";
import { readPuzzleTable } from "../../puzzle/table.ts";
import { bytesOf, FileDrop } from "../shared/FileDrop.tsx";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { add, change, draft } from "./draft.ts";
import { solver } from "./sources.ts";

interface Report {
  done?: string;
  problems?: string[];
  error?: unknown;
}

async function addTable(input: string | Uint8Array): Promise<Report> {
  const findPhrase = phraseFinder(async () => (await solver.info()).relations);
  const { rows, problems } = await readPuzzleTable(input, findPhrase);
  // So that a mended table can be imported again.
  const present = new Set(draft.value.puzzles.map((puzzle) => JSON.stringify(puzzle)));
  const fresh = rows
    .map(({ puzzle }) => puzzle)
    .filter((each) => !present.has(JSON.stringify(each)));
  add(fresh);
  const known = rows.length - fresh.length;
  const already = known > 0 ? ` The set already had ${known}.` : "";
  return {
    done: `Added ${fresh.length} of ${rows.length + problems.length} rows.${already}`,
    problems,
  };
}

async function addFile(file: File): Promise<Report> {
  const bytes = await bytesOf(file);
  if (looksLikeJson(bytes)) {
    const set = parseSet(readJson(bytes));
    change(set, draft.value.puzzles.length > 0 ? "The opened set replaced yours." : undefined);
    return { done: `Opened “${titleOf(set)}”.` };
  }
  const report = await addTable(bytes);
  const title = file.name.replace(/\.\w+$/, "").slice(0, setLimits.word);
  if (!draft.value.title) change({ title });
  return report;
}

/** Outlives the form, as the puzzle that is being typed does. */
const pastedCells = signal("");

export function Import() {
  const pasted = pastedCells.value;
  const [{ done, problems = [], error }, setReport] = useState<Report>({});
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
      {problems.length > 0 && <Notice tone="bad">{listProblems(problems)}</Notice>}
      <p class="muted">
        A table needs the columns <code>a, b, c, answer</code> or{" "}
        <code>relation, first, second, answer</code>. It may have <code>options</code>,{" "}
        <code>hint</code>, <code>link</code> and <code>explanation</code>. Separate several answers
        or options with “|”.
      </p>
    </>
  );
}
