import type { Summary } from "../../analysis/analysis.ts";
import { givesWords } from "../../analysis/types.ts";
import { counted } from "../../tables/reading.ts";
import { ClassResults } from "../puzzles/ClassResults.tsx";
import { FileDrop } from "../shared/FileDrop.tsx";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { Undo } from "../shared/Undo.tsx";
import { choices, forget, isUndecided, stored, work } from "./decisions.ts";
import { Exclusions } from "./Exclusions.tsx";
import { FileKinds, Files } from "./Files.tsx";
import { Measures } from "./Measures.tsx";
import { Merges } from "./Merges.tsx";
import { Models } from "./Models.tsx";
import { Responses } from "./Responses.tsx";
import { activity, addFiles, comparison, failure, save, shareRead, summary } from "./state.ts";
import "./analyse.css";

async function addExample(): Promise<void> {
  const { exampleFiles } = await import("./example.ts");
  await addFiles(
    exampleFiles().map(([name, text]) => new File([text], name)),
    true,
  );
}

function EarlierDecisions() {
  const { drop, keep, merges } = choices.value;
  if (isUndecided(choices.value)) return null;
  return (
    <Notice>
      Your last decisions apply when you add the files again: the rules,{" "}
      {counted(drop.length + keep.length, "run")} set by hand and{" "}
      {counted(merges.filter(({ accepted }) => accepted).length, "merge")}.{" "}
      <button type="button" onClick={forget}>
        Start afresh
      </button>
    </Notice>
  );
}

function Totals({ summary: { runs, items, simulated } }: { summary: Summary }) {
  const included = runs.filter((run) => run.included).length;
  const responses = items.reduce((sum, { n }) => sum + n, 0);
  const total = (count: number, what: string) => (
    <span>
      <strong>{count.toLocaleString("en")}</strong> {what}
    </span>
  );
  return (
    <p class="analyse-totals" role="status">
      {runs.length > 0 && total(included, `of ${runs.length.toLocaleString("en")} runs included`)}
      {total(items.length, items.length === 1 ? "item" : "items")}
      {total(responses, responses === 1 ? "response" : "responses")}
      {simulated && <span class="notice warn">Simulated: no person gave some or all of these</span>}
    </p>
  );
}

function Downloads() {
  const isComparing = comparison.value.progress !== undefined;
  return (
    <section class="card stack" aria-labelledby="analyse-save">
      <h2 id="analyse-save">Save the analysis</h2>
      <p class="muted">
        The zip holds tidy tables, their codebook and every figure. Add it here again to reopen the
        analysis with all your decisions. This browser keeps the decisions, but not the files.
      </p>
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={isComparing}
          onClick={() => save("analysis.zip")}
        >
          Everything (zip)
        </button>
        <button type="button" onClick={() => save("responses.csv")}>
          Responses (CSV)
        </button>
        <button type="button" disabled={isComparing} onClick={() => save("trials.csv")}>
          Long table for R (CSV)
        </button>
        <button type="button" onClick={() => save("codebook.csv")}>
          Codebook (CSV)
        </button>
      </div>
    </section>
  );
}

function Results({ summary }: { summary: Summary }) {
  const { runs, items, notes, tasks } = summary;
  if (runs.length === 0 && items.length === 0) {
    return <Notice>None of these files has given any responses yet.</Notice>;
  }
  return (
    <>
      <Totals summary={summary} />
      {notes.map((note) => (
        <Notice key={note} tone="warn">
          {note}
        </Notice>
      ))}
      <div class="columns">
        {runs.length > 0 && <Exclusions summary={summary} />}
        <Merges summary={summary} />
      </div>
      {items.some(({ n }) => n > 0) ? (
        <>
          {items.some((item) => item.n > 0 && givesWords(item)) && (
            <Responses items={items.filter(givesWords)} />
          )}
          {tasks.length > 0 && <Measures summary={summary} />}
          <Models hasCategories={items.some(({ category }) => category)} />
        </>
      ) : (
        <Notice>No response is left to count. Untick a rule above to include its runs.</Notice>
      )}
      <Downloads />
    </>
  );
}

export default function Analyse() {
  const loaded = summary.value?.files.length ? summary.value : undefined;
  return (
    <div class="stack analyse">
      <h1>Analyse responses</h1>
      <p class="lead">
        See what people answered, and how close each model comes. Your files stay on this device.
      </p>
      <FileDrop label={loaded ? "Add more files" : "Response files"} multiple onFiles={addFiles} />
      <div role="status">
        {activity.value && (
          <p class="analyse-activity card">
            {activity}
            {shareRead.value !== undefined && (
              <progress aria-hidden="true" value={shareRead.value} />
            )}
          </p>
        )}
      </div>
      {failure.value !== undefined && <ErrorNotice error={failure.value} />}
      <ClassResults />
      {stored.value.problem && <Notice tone="warn">{stored.value.problem}</Notice>}
      <Undo steps={stored.value.steps} onUndo={(step) => work().undo(step)} />
      {loaded ? (
        <>
          <Files summary={loaded} />
          <Results summary={loaded} />
        </>
      ) : (
        <>
          <EarlierDecisions />
          <p>
            <button type="button" disabled={activity.value !== ""} onClick={addExample}>
              Try it with simulated responses
            </button>
          </p>
          <FileKinds />
        </>
      )}
    </div>
  );
}
