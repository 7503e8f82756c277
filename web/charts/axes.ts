import { type ChartColours, element, type Markup } from "./markup.ts";

export interface Axis {
  scale(value: number): number;
  ticks: number[];
  format?(value: number): string;
  title: string;
}

const plain = (value: number): string => value.toLocaleString("en", { maximumFractionDigits: 4 });
const middleOf = ({ scale, ticks }: Axis): number =>
  (scale(ticks[0] ?? 0) + scale(ticks.at(-1) ?? 0)) / 2;

/** Labels below `y`, and a title below them. Needs 36 pixels. */
export function axisBottom(axis: Axis & { y: number }, { muted }: ChartColours): Markup {
  const { scale, ticks, format = plain, title, y } = axis;
  return element(
    "g",
    { "text-anchor": "middle", fill: muted },
    ...ticks.flatMap((tick) => [
      element("path", { d: `M${scale(tick)},${y}v4`, stroke: muted }),
      element("text", { x: scale(tick), y: y + 17 }, format(tick)),
    ]),
    element("text", { x: middleOf(axis), y: y + 33 }, title),
  );
}

/** Grid lines from `left` to `right`, with labels and a title before them. Needs 50 pixels. */
export function axisLeft(
  axis: Axis & { left: number; right: number },
  { muted, line }: ChartColours,
): Markup {
  const { scale, ticks, format = plain, title, left, right } = axis;
  const transform = `translate(${left - 39},${middleOf(axis)}) rotate(-90)`;
  return element(
    "g",
    { "text-anchor": "end", fill: muted },
    ...ticks.flatMap((tick) => [
      element("path", { d: `M${left},${scale(tick)}H${right}`, stroke: line }),
      element("text", { x: left - 6, y: scale(tick) + 4 }, format(tick)),
    ]),
    element("text", { "text-anchor": "middle", transform }, title),
  );
}
