// Parts for charts drawn as plain SVG. Scales come from d3-scale; styles are in plot.css.

import type { ComponentChildren } from "preact";
import { useWidth } from "./width.ts";
import "./plot.css";

/** The colour of the series with this index. */
export const seriesColour = (index: number): string => `var(--series-${(index % 6) + 1})`;

/** Gives its children the width that they have, so that a chart's text keeps its size. */
export function Measured({ children }: { children(width: number): ComponentChildren }) {
  const [box, width] = useWidth();
  return <div ref={box}>{width > 0 && children(Math.floor(width))}</div>;
}

interface CanvasProps {
  width: number;
  height: number;
  /** What the chart shows, for those who cannot see it. */
  label: string;
  children: ComponentChildren;
}

export function Canvas({ width, height, label, children }: CanvasProps) {
  return (
    <svg
      class="chart"
      role="img"
      aria-label={label}
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
    >
      {children}
    </svg>
  );
}

interface AxisProps {
  scale(value: number): number;
  ticks: number[];
  format?(value: number): string;
  title?: string;
}

const plain = (value: number): string => value.toLocaleString("en", { maximumFractionDigits: 4 });

/** Labels below the line at `y`, and a title below them. Needs 36 pixels. */
export function AxisBottom({ scale, ticks, format = plain, title, y }: AxisProps & { y: number }) {
  const middle = (scale(ticks[0] ?? 0) + scale(ticks.at(-1) ?? 0)) / 2;
  return (
    <g text-anchor="middle">
      {ticks.map((tick) => (
        <g key={tick} transform={`translate(${scale(tick)},${y})`}>
          <line class="chart-tick" y2={4} />
          <text class="chart-note" y={17}>
            {format(tick)}
          </text>
        </g>
      ))}
      <text class="chart-note" x={middle} y={y + 33}>
        {title}
      </text>
    </g>
  );
}

/** Grid lines from `left` to `right`, with labels and a title before them. Needs 50 pixels. */
export function AxisLeft(props: AxisProps & { left: number; right: number }) {
  const { scale, ticks, format = plain, title, left, right } = props;
  const middle = (scale(ticks[0] ?? 0) + scale(ticks.at(-1) ?? 0)) / 2;
  return (
    <g>
      {ticks.map((tick) => (
        <g key={tick} transform={`translate(0,${scale(tick)})`}>
          <line class="chart-grid" x1={left} x2={right} />
          <text class="chart-note" x={left - 6} y={4} text-anchor="end">
            {format(tick)}
          </text>
        </g>
      ))}
      <text
        class="chart-note"
        text-anchor="middle"
        transform={`translate(${left - 39},${middle}) rotate(-90)`}
      >
        {title}
      </text>
    </g>
  );
}

/** Cuts a label to about `pixels` of chart text. */
export function fitLabel(text: string, pixels: number): string {
  const most = Math.max(2, Math.floor(pixels / 6.2));
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}
