import type { Summary } from "../../analysis/choices.ts";
import { ClassResults } from "../puzzles/ClassResults.tsx";
import { FileDrop } from "../shared/FileDrop.tsx";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { Exclusions } from "./Exclusions.tsx";
import { FileKinds, Files } from "./Files.tsx";
import { Merges } from "./Merges.tsx";
import { Models } from "./Models.tsx";
import { Responses } from "./Responses.tsx";
import { activity, addFiles, comparison, failure, removeFile, save, summary } from "./state.ts";
import "./analyse.css";

let showsExample = false;

async function addExample(): Promise<void> {
  const { exampleFiles } = await import("./example.ts");
  showsExample = true;
  await addFiles(exampleFiles().map(([name, text]) => new File([text], name)));
}

/** Simulated answers must never end up among a researcher's own. */
function addOwn(files: File[]): void {
  if (showsExample) void removeFile();
  showsExample = false;
  void addFiles(files);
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
        The zip holds tidy tables, their codebook, every figure and a record of your choices. This
        page keeps nothing after a reload; add the merges.csv from the zip next time to get your
        merges back.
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
        <button type="button" onClick={() => save("codebook.csv")}>
          Codebook (CSV)
        </button>
      </div>
    </section>
  );
}

function Results({ summary }: { summary: Summary }) {
  const { runs, merges, items, notes } = summary;
  if (runs.length === 0 && items.length === 0) {
    return (
      <Notice>
        None of these files holds responses. Add the response files, or a table with a “response”
        column.
      </Notice>
    );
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
        {merges.length > 0 && <Merges merges={merges} />}
      </div>
      {items.some(({ n }) => n > 0) ? (
        <>
          <Responses items={items} />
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
      <FileDrop label={loaded ? "Add more files" : "Response files"} multiple onFiles={addOwn} />
      <div role="status">{activity.value && <p class="analyse-activity card">{activity}</p>}</div>
      {failure.value !== undefined && <ErrorNotice error={failure.value} />}
      <ClassResults />
      {loaded ? (
        <>
          <Files summary={loaded} />
          <Results summary={loaded} />
        </>
      ) : (
        <>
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
