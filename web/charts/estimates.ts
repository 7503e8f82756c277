// One measure of a table of results: a dot for each model, in a band for each group.

import { max, range } from "d3-array";
import { models } from "../engine/types.ts";
import {
  everything,
  formatValue,
  groupsOf,
  type Measure,
  type ResultTable,
} from "../statistics/result-table.ts";
import { axisBottom } from "./axes.ts";
import { type ChartStyle, element, label, letterWidth, type Markup, svg } from "./markup.ts";

const rowHeight = 17;
const headingHeight = 24;
const valueWidth = 44;

interface Scale {
  ticks: number[];
  /** From 0 to 1. A miss lies at the far end. */
  place(value: number | null): number;
}

function scaleOf(kind: Measure["kind"], values: number[]): Scale {
  if (kind === "rank") {
    // Base 2, as in the paper's figures.
    const top = Math.max(3, Math.ceil(Math.log2(max(values) ?? 1)));
    const step = Math.ceil(top / 5);
    return {
      ticks: range(0, top + 1, step).map((power) => 2 ** power),
      place: (value) => (value === null ? 1 : Math.log2(value) / top),
    };
  }
  const lowest = Math.min(0, ...values);
  const step = lowest < -0.25 ? 0.5 : 0.25;
  const least = step * Math.floor(lowest / step);
  return {
    ticks: range(least, 1.01, step),
    place: (value) => ((value ?? 1) - least) / (1 - least),
  };
}

/** Each of our models keeps its colour from chart to chart. People and outside models are plain. */
const colourOf = (model: string, { series, muted }: ChartStyle): string =>
  series[(models as readonly string[]).indexOf(model)] ?? muted;

export const chartLegend = (key: string): string =>
  key === "medianRank"
    ? "Lower is better. Thick lines are 95% intervals of the median; thin lines span the quartiles."
    : "Higher is better. Lines are 95% intervals.";

export function estimateChart(
  table: ResultTable,
  key: string,
  style: ChartStyle,
  groups = groupsOf(table),
): Markup {
  const measure = table.measures.find((each) => each.key === key);
  if (!measure) throw new Error(`The table "${table.id}" has no measure "${key}".`);
  const rows = table.rows.filter((row) => row.values[key] && groups.includes(row.group));
  const keys = key === "medianRank" ? [key, "upperQuartile"] : [key];
  // Panels that divide a table's groups between them share one scale.
  const numbers = (groups.includes(everything) ? rows : table.rows).flatMap(({ values }) =>
    keys.flatMap((each) => [values[each]?.value, values[each]?.low, values[each]?.high]),
  );
  const scale = scaleOf(
    measure.kind,
    numbers.filter((value) => typeof value === "number"),
  );
  const left = Math.min(
    style.width * 0.45,
    16 + letterWidth * (max(rows, ({ model }) => model.length) ?? 0),
  );
  const right = style.width - valueWidth;
  const x = (value: number | null) =>
    Math.round(10 * (left + scale.place(value) * (right - left))) / 10;

  const grid: Markup[] = [];
  const marks: Markup[] = [];
  let y = 4;
  for (const name of groups) {
    const own = rows.filter((row) => row.group === name);
    if (own.length === 0) continue;
    if (groups.length > 1) {
      y += headingHeight;
      marks.push(label(name, style.width, { x: 0, y: y - 6, "font-weight": 600 }));
    }
    for (const tick of scale.ticks) {
      const ends = { y1: y, y2: y + own.length * rowHeight };
      grid.push(element("line", { x1: x(tick), x2: x(tick), ...ends, stroke: style.line }));
    }
    for (const { model, values } of own) {
      const { value = null, low, high } = values[key] ?? {};
      const middle = y + rowHeight / 2;
      const colour = colourOf(model, style);
      const span = (
        from: number | null | undefined,
        to: number | null | undefined,
        width: number,
      ) =>
        from === undefined || to === undefined
          ? []
          : [
              element("line", {
                x1: x(from),
                x2: x(to),
                y1: middle,
                y2: middle,
                stroke: colour,
                "stroke-width": width,
              }),
            ];
      marks.push(
        label(model, left - 8, {
          x: left - 9,
          y: middle + 4,
          "text-anchor": "end",
          fill: style.muted,
        }),
        ...(key === "medianRank"
          ? span(values.lowerQuartile?.value, values.upperQuartile?.value, 1)
          : []),
        ...span(low, high, 3),
        element("circle", { cx: x(value), cy: middle, r: 4, fill: colour }),
        element(
          "text",
          { x: style.width - 1, y: middle + 4, "text-anchor": "end" },
          formatValue(value, measure.kind),
        ),
      );
      y += rowHeight;
    }
  }
  const format = (tick: number) =>
    formatValue(tick, measure.kind).replace(/^(1?)\.00/, (_, one) => one || "0");
  const title = measure.kind === "rank" ? `${measure.label} (log scale)` : measure.label;
  const axis = axisBottom({ scale: x, ticks: scale.ticks, format, title, y }, style);
  return svg(`${table.title}: ${measure.label}`, y + 40, style, [...grid, ...marks, axis]);
}
