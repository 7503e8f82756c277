import { type ComponentChild, h } from "preact";
import type { ChartStyle, Markup } from "../../evaluate/charts/markup.ts";
import { useWidth } from "./width.ts";

const render = (node: Markup | string): ComponentChild =>
  typeof node === "string" ? node : h(node.tag, node.attributes, node.children.map(render));

const colours = {
  ink: "var(--ink)",
  muted: "var(--muted)",
  line: "var(--line)",
  series: [1, 2, 3, 4, 5, 6].map((series) => `var(--series-${series})`),
};

/** One of web/evaluate's charts, drawn at its container's width so that its text keeps its size. */
export function Chart({ draw }: { draw(style: ChartStyle): Markup }) {
  const [box, available] = useWidth();
  const width = Math.min(available, 760);
  return <div ref={box}>{width > 0 && render(draw({ ...colours, width }))}</div>;
}
