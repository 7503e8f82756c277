import { parameterGrid } from "../../analysis/fit.ts";
import { displayGrid, everything } from "../../statistics/result-table.ts";
import type { Cell } from "../../tables/write.ts";
import { DataTable } from "../shared/DataTable.tsx";
import { EstimateFigure } from "../shared/EstimateFigure.tsx";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { cancelFit, fit, fitModels } from "./state.ts";

export function Fit({ stamp }: { stamp?: Record<string, Cell> }) {
  const { progress, result, error } = fit.value;
  const isFitting = progress !== undefined;
  return (
    <details open={isFitting || result !== undefined}>
      <summary>Fit the models to people’s whole distributions</summary>
      <div class="stack">
        <p class="muted">
          Gives each model a temperature and a lapse, tunes BART-Gen’s σ² and power, and tests the
          fit on items that it left out.
        </p>
        {!result && (
          <div class="row">
            <button type="button" onClick={isFitting ? cancelFit : fitModels}>
              {isFitting ? "Cancel" : "Fit the models"}
            </button>
            {isFitting && <progress aria-label="Fitting" value={progress} />}
          </div>
        )}
        {error !== undefined && <ErrorNotice error={error} />}
        {result?.notes.map((note) => (
          <Notice key={note} tone="warn">
            {note}
          </Notice>
        ))}
        {result && result.parameters.length > 0 && (
          <>
            <div class="analyse-figures">
              <EstimateFigure
                title="Distributions overlap"
                note="The share of people’s responses that the fitted model accounts for."
                table={result.table}
                measure="overlap"
                groups={[everything]}
                stamp={stamp}
              />
              <div class="card">
                <DataTable label="Fitted to all items" {...parameterGrid(result)} />
              </div>
            </div>
            <DataTable label={result.table.title} {...displayGrid(result.table)} />
            <p class="muted">{result.table.method}</p>
          </>
        )}
      </div>
    </details>
  );
}
