// The chart parts of web/charts, for Preact and in the page's colours.

import { type ComponentChild, type ComponentChildren, h } from "preact";
import { axisBottom, axisLeft } from "../../charts/axes.ts";
import { type ChartStyle, type Markup, svgAttributes } from "../../charts/markup.ts";
import { useWidth } from "./width.ts";

export const colours = {
  ink: "var(--ink)",
  muted: "var(--muted)",
  line: "var(--line)",
  series: [1, 2, 3, 4, 5, 6].map((series) => `var(--series-${series})`),
};

export const seriesColour = (index: number): string =>
  colours.series[index % colours.series.length] as string;

const render = (node: Markup | string): ComponentChild =>
  typeof node === "string" ? node : h(node.tag, node.attributes, node.children.map(render));

export const AxisBottom = (axis: Parameters<typeof axisBottom>[0]) =>
  render(axisBottom(axis, colours));
export const AxisLeft = (axis: Parameters<typeof axisLeft>[0]) => render(axisLeft(axis, colours));

/** Gives its children the width that they have, so that a chart's text keeps its size. */
export function Measured({ children }: { children(width: number): ComponentChildren }) {
  const [box, width] = useWidth();
  return <div ref={box}>{width > 0 && children(width)}</div>;
}

interface CanvasProps {
  width: number;
  height: number;
  /** What the chart shows, for those who cannot see it. */
  label: string;
  class?: string;
  children: ComponentChildren;
}

/** The frame of a chart that only the page draws. */
export function Canvas({ width, height, label, ...rest }: CanvasProps) {
  return <svg {...svgAttributes(label, height, { ...colours, width })} {...rest} />;
}

/** A chart that is also written to files. */
export function Chart({ draw }: { draw(style: ChartStyle): Markup }) {
  return (
    <Measured>{(width) => render(draw({ ...colours, width: Math.min(width, 760) }))}</Measured>
  );
}
