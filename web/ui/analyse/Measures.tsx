import type { Summary } from "../../analysis/analysis.ts";
import { conditionGrid, itemGrid, measuresMethod, taskSentences } from "../../analysis/measures.ts";
import { DataTable } from "../shared/DataTable.tsx";
import { Paged } from "./Paged.tsx";

export function Measures({ summary: { items, conditions, tasks } }: { summary: Summary }) {
  const measured = items.filter(
    (item) => (item.mean ?? item.accuracy ?? item.medianRt) !== undefined,
  );
  const { columns, rows } = itemGrid(measured);
  const what = [
    conditions.some(({ rating }) => rating) && "ratings",
    conditions.some(({ accuracy }) => accuracy) && "accuracy",
    conditions.some(({ rt }) => rt) && "times",
  ].filter((word) => word !== false);
  return (
    <section class="card stack analyse-measures" aria-labelledby="analyse-measures">
      <h2 id="analyse-measures">Their {new Intl.ListFormat("en-GB").format(what)}</h2>
      <DataTable label="By condition" {...conditionGrid(conditions)} />
      {taskSentences(tasks).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      <details>
        <summary>Item by item, and how times are trimmed</summary>
        <p class="muted">{measuresMethod}</p>
        <Paged entries={rows}>
          {(shown) => <DataTable label="By item" columns={columns} rows={shown} />}
        </Paged>
      </details>
    </section>
  );
}
