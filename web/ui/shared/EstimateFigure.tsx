import { chartLegend, estimateChart } from "../../charts/estimates.ts";
import { type ResultTable, tidyGrid } from "../../statistics/result-table.ts";
import type { Cell } from "../../tables/write.ts";
import { Chart } from "./Chart.tsx";
import { Figure } from "./Figure.tsx";

interface Props {
  title: string;
  table: ResultTable;
  measure: string;
  /** By default all. */
  groups?: string[];
  note?: string;
  /** Added to each row of the CSV. */
  stamp?: Record<string, Cell>;
}

/** One measure of a table of results. Nothing, if no row has that measure. */
export function EstimateFigure({ title, table, measure, groups, note, stamp }: Props) {
  const rows = table.rows.filter(
    ({ group, values }) => values[measure] && (groups?.includes(group) ?? true),
  );
  if (rows.length === 0) return null;
  const keys = measure === "medianRank" ? [measure, "lowerQuartile", "upperQuartile"] : [measure];
  const measures = table.measures.filter(({ key }) => keys.includes(key));
  return (
    <Figure
      title={title}
      stamp={stamp}
      file={`${table.id}-${measure}`}
      data={() => tidyGrid({ ...table, measures, rows })}
    >
      <Chart draw={(style) => estimateChart(table, measure, style, groups)} />
      <p class="muted">
        {note} {chartLegend(measure)}
      </p>
    </Figure>
  );
}
