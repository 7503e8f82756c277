// The paper's Figure 2: the share of people who gave each response.

import { sum } from "d3-array";
import { type ChartStyle, element, label, type Markup, svg } from "../charts/markup.ts";
import { percent } from "../text/numbers.ts";
import { withForms } from "./shares.ts";
import type { AnsweredItem } from "./types.ts";

const barsPerItem = 8;
const rowHeight = 20;

/** One block of bars for each item: a statement's two problems, or a single item. */
export function distributionChart(items: AnsweredItem[], style: ChartStyle): Markup {
  const left = Math.round(style.width * 0.33);
  const longest = style.width - left - 70;
  const parts: Markup[] = [];
  let y = 0;
  for (const [at, item] of items.entries()) {
    parts.push(label(item.text, style.width * 0.92, { x: 0, y: y + 18, "font-weight": 600 }));
    y += 28;
    const expected = withForms(item, item.answers);
    const bars = item.responses.slice(0, barsPerItem).map(({ text, count }) => ({
      text: expected.includes(text) ? `✓ ${text}` : text,
      count,
      fill: style.series[at % style.series.length] ?? style.ink,
    }));
    const rest = item.responses.slice(barsPerItem);
    if (rest.length > 0) {
      const count = sum(rest, (response) => response.count);
      bars.push({ text: `(${rest.length} more)`, count, fill: style.muted });
    }
    for (const { text, count, fill } of bars) {
      const width = Math.max(1, Math.round((longest * count) / item.n));
      const share = `${percent(count / item.n)} (${count})`;
      parts.push(
        label(text, left - 8, { x: left - 8, y: y + 12, "text-anchor": "end" }),
        element("rect", { x: left, y: y + 1, width, height: rowHeight - 5, rx: 2, fill }),
        element("text", { x: left + width + 5, y: y + 12, fill: style.muted }, share),
      );
      y += rowHeight;
    }
    y += 6;
  }
  return svg(`Responses to ${items.map(({ text }) => text).join(" and ")}`, y, style, parts);
}
