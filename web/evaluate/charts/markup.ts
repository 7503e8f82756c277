// Charts are plain trees, so that the page renders them with Preact and files get them as text.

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

/** Control characters go too, because XML cannot hold them in any form. */
const escaped = (text: string): string =>
  text
    .replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ")
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function markupText(node: Markup | string): string {
  if (typeof node === "string") return escaped(node);
  const attributes = Object.entries(node.attributes).map(
    ([name, value]) => ` ${name}="${escaped(String(value))}"`,
  );
  return `<${node.tag}${attributes.join("")}>${node.children.map(markupText).join("")}</${node.tag}>`;
}

export interface ChartStyle {
  width: number;
  ink: string;
  muted: string;
  line: string;
  series: string[];
}

/** Plain colours, for files: drawing programs know no CSS variables. */
export const printStyle: ChartStyle = {
  width: 520,
  ink: "#1e2726",
  muted: "#56615f",
  line: "#ddd8cc",
  series: ["#0b7a70", "#b85a0b", "#5a54c4", "#b53a72", "#2670b5", "#6c7417"],
};

export function svg(label: string, height: number, style: ChartStyle, parts: Markup[]): Markup {
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${style.width} ${height}`,
    width: style.width,
    height,
    role: "img",
    "aria-label": label,
    "font-family": "system-ui, sans-serif",
    "font-size": 12,
    fill: style.ink,
  };
  return element("svg", attributes, ...parts);
}

/** Text cut to about `room` pixels. The chart's table has it in full. */
export function label(text: string, room: number, attributes: Markup["attributes"]): Markup {
  const letters = [...text];
  const most = Math.floor(room / 6.4);
  const shown = letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
  return element("text", attributes, shown);
}
