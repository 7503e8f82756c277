// Charts are plain trees, so that the page renders them with Preact and files get them as text.

import { escapeMarkup } from "../text/markup.ts";

export interface Markup {
  tag: string;
  attributes: Record<string, string | number>;
  children: (Markup | string)[];
}

export const element = (
  tag: string,
  attributes: Markup["attributes"] = {},
  ...children: Markup["children"]
): Markup => ({ tag, attributes, children });

export function markupText(node: Markup | string): string {
  if (typeof node === "string") return escapeMarkup(node);
  const attributes = Object.entries(node.attributes).map(
    ([name, value]) => ` ${name}="${escapeMarkup(String(value))}"`,
  );
  return `<${node.tag}${attributes.join("")}>${node.children.map(markupText).join("")}</${node.tag}>`;
}

export interface ChartColours {
  ink: string;
  muted: string;
  line: string;
  series: string[];
}

export interface ChartStyle extends ChartColours {
  width: number;
}

/** Plain colours, for files: drawing programs know no CSS variables. */
export const printStyle: ChartStyle = {
  width: 520,
  ink: "#1e2726",
  muted: "#56615f",
  line: "#ddd8cc",
  series: ["#0b7a70", "#b85a0b", "#5a54c4", "#b53a72", "#2670b5", "#6c7417"],
};

export function svgAttributes(label: string, height: number, style: ChartStyle) {
  return {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${style.width} ${height}`,
    width: style.width,
    height,
    role: "img",
    "aria-label": label,
    "font-family": "system-ui, sans-serif",
    "font-size": 12,
    fill: style.ink,
  } as const;
}

export const svg = (label: string, height: number, style: ChartStyle, parts: Markup[]): Markup =>
  element("svg", svgAttributes(label, height, style), ...parts);

/** The mean width of a letter of chart text, in pixels. */
export const letterWidth = 6.2;

/** Text cut to about `room` pixels. The chart's table has it in full. */
export function fitLabel(text: string, room: number): string {
  const letters = [...text];
  const most = Math.max(2, Math.floor(room / letterWidth));
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

export const label = (text: string, room: number, attributes: Markup["attributes"]): Markup =>
  element("text", attributes, fitLabel(text, room));
