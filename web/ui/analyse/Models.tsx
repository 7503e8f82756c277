import { useState } from "preact/hooks";
import { type Compared, resultTables } from "../../analysis/models.ts";
import type { Model } from "../../engine/types.ts";
import { displayGrid, everything, groupsOf } from "../../statistics/result-table.ts";
import { DataTable } from "../shared/DataTable.tsx";
import { EstimateFigure } from "../shared/EstimateFigure.tsx";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { Fit } from "./Fit.tsx";
import { compareModels, comparison, hiddenModels, packModels, save } from "./state.ts";

/** More bands than this make a chart too long to read; the tables have them all. */
const mostBands = 24;

function toggle(model: Model): void {
  const hidden = hiddenModels.value;
  hiddenModels.value = hidden.includes(model)
    ? hidden.filter((each) => each !== model)
    : [...hidden, model];
  void compareModels();
}

function Figures({ result, byCategory }: { result: Compared; byCategory: boolean }) {
  const { agreement, asymmetry, correlations, poolSize, notes, engine: stamp } = result;
  const groups = byCategory ? groupsOf(agreement).slice(0, mostBands) : [everything];
  return (
    <>
      {notes.map((note) => (
        <Notice key={note} tone="warn">
          {note}
        </Notice>
      ))}
      <div class="analyse-figures">
        <EstimateFigure
          title="Median rank"
          note={`Of an item’s commonest response, among the ${poolSize.toLocaleString("en")} different responses to all items.`}
          table={agreement}
          measure="medianRank"
          groups={groups}
          stamp={stamp}
        />
        <EstimateFigure
          title="First answer agrees"
          note="How often it is people’s commonest response."
          table={agreement}
          measure="firstAnswer"
          groups={groups}
          stamp={stamp}
        />
        <EstimateFigure
          title="Asymmetry agrees"
          note="Whether it finds the same problem of a statement easier. Chance is .50."
          table={asymmetry}
          measure="asymmetryAgreement"
          groups={groups}
          stamp={stamp}
        />
        {correlations.tables.map((table) => (
          <EstimateFigure
            key={table.id}
            title={table.title}
            table={table}
            measure="pearson"
            groups={byCategory ? groupsOf(table).slice(0, mostBands) : groups}
            stamp={stamp}
          />
        ))}
      </div>
      <details>
        <summary>All figures, how they are computed, and how ties count</summary>
        {resultTables(result).map(
          (table) =>
            table.rows.length > 0 && (
              <div key={table.id} class="stack analyse-method">
                <h3>{table.title}</h3>
                <p class="muted">{table.method}</p>
                <DataTable label={table.title} {...displayGrid(table)} />
              </div>
            ),
        )}
      </details>
      {agreement.rows.length > 0 && <Fit stamp={stamp} />}
    </>
  );
}

export function Models({ hasCategories }: { hasCategories: boolean }) {
  const [byCategory, setByCategory] = useState(false);
  const { progress, result, error } = comparison.value;
  return (
    <section class="stack" aria-labelledby="analyse-models">
      <h2 id="analyse-models">Models against people</h2>
      <div class="row">
        {packModels.value.map((model) => (
          <button
            key={model}
            type="button"
            class="chip"
            aria-pressed={!hiddenModels.value.includes(model)}
            onClick={() => toggle(model)}
          >
            {model}
          </button>
        ))}
        {hasCategories && (
          <label class="analyse-tick">
            <input
              type="checkbox"
              checked={byCategory}
              onChange={(event) => setByCategory(event.currentTarget.checked)}
            />
            By category
          </label>
        )}
      </div>
      {error !== undefined && (
        <div class="stack">
          <ErrorNotice error={error} onRetry={() => compareModels()} />
          <p>
            <button type="button" onClick={() => compareModels(false)}>
              Go on without Relata’s models
            </button>
          </p>
        </div>
      )}
      {progress !== undefined && (
        <div class="analyse-waiting">
          <progress aria-label="Asking the models" value={progress || undefined} />
        </div>
      )}
      {result && <Figures result={result} byCategory={byCategory && hasCategories} />}
      <p class="muted">
        bart-gen and bart-gen-test are Ichien et al.’s; relata is this project’s own. To add another
        model, have it answer the{" "}
        <button type="button" class="analyse-link" onClick={() => save("questions.jsonl")}>
          questions file
        </button>{" "}
        and drop its predictions above.
      </p>
    </section>
  );
}
