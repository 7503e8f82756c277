// The report as one HTML file, with no scripts and nothing to fetch.

import { chartLegend, estimateChart } from "../charts/estimates.ts";
import { element, type Markup, markupText, printStyle } from "../charts/markup.ts";
import {
  displayGrid,
  everything,
  type Grid,
  type ResultTable,
} from "../statistics/result-table.ts";
import {
  claimsGrid,
  claimsMethod,
  headlines,
  provenanceText,
  type Report,
  type SectionResult,
  whoseModels,
} from "./report.ts";

const css = `
body { max-width: 70rem; margin: 0 auto; padding: 2rem 1rem; color: #1e2726; background: #fff; font: 16px/1.5 system-ui, sans-serif }
h1, h2 { font-family: Charter, Georgia, serif } h2 { margin-top: 3rem } h3 { margin: 2rem 0 0 }
p { max-width: 52rem; color: #56615f; font-size: .92rem } a, summary { color: #0b6b63 } nav a { margin-right: 1rem; display: inline-block }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(30rem, 100%), 1fr)); gap: 1rem; align-items: start }
figure { margin: 0; padding: 1rem; border: 1px solid #ddd8cc; border-radius: .8rem; break-inside: avoid }
figcaption { margin-bottom: .5rem; font-weight: 600 } figure p { margin: .3rem 0 0 } svg { max-width: 100%; height: auto }
.scroll { overflow-x: auto } table { width: 100%; border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .6rem; border-bottom: 1px solid #ddd8cc; text-align: start } details { margin-top: .6rem }`;

const text = (tag: string, content: string): Markup => element(tag, {}, content);

function grid(label: string, { columns, rows }: Grid<string>): Markup {
  const line = (tag: string, cells: string[]) =>
    element("tr", {}, ...cells.map((cell) => text(tag, cell)));
  const table = element(
    "table",
    {},
    element("thead", {}, line("th", columns)),
    element("tbody", {}, ...rows.map((row) => line("td", row))),
  );
  return element(
    "div",
    { class: "scroll", role: "group", tabindex: 0, "aria-label": label },
    table,
  );
}

function tableParts(table: ResultTable, brief = table): Markup[] {
  const all = element(
    "details",
    {},
    text("summary", "Every group"),
    grid(`${table.title}, every group`, displayGrid(table)),
  );
  return [
    text("h3", table.title),
    text("p", table.method),
    grid(table.title, displayGrid(brief)),
    ...(brief.rows.length < table.rows.length ? [all] : []),
  ];
}

function sectionParts(section: SectionResult): Markup[] {
  const figures = section.charts.flatMap(
    ({ title, table: id, measure, groups = [everything], note = "" }) => {
      const table = section.tables.find((each) => each.id === id);
      if (!table?.rows.some(({ values }) => values[measure])) return [];
      const chart = estimateChart(table, measure, printStyle, groups);
      return element(
        "figure",
        {},
        text("figcaption", title),
        chart,
        text("p", `${note} ${chartLegend(measure)}`),
      );
    },
  );
  const brief = headlines(section).tables;
  return [
    element("h2", { id: section.name }, section.title),
    element("div", { class: "figures" }, ...figures),
    ...section.tables.flatMap((table, at) =>
      table.rows.length > 0 ? tableParts(table, brief[at]) : [],
    ),
  ];
}

export function reportHtml(report: Report): string {
  const { sections, absent, claims } = report;
  const title = "Relata: the published evaluations, rerun";
  const main = element(
    "main",
    {},
    text("h1", title),
    text("p", whoseModels),
    text("p", provenanceText(report)),
    element(
      "nav",
      {},
      ...sections.map(({ name, title }) => element("a", { href: `#${name}` }, title)),
    ),
    ...absent.map(({ name, reason }) => text("p", `Left out: ${name} (${reason}).`)),
    ...(claims.length > 0
      ? [
          text("h2", "The paper's claims"),
          text("p", claimsMethod),
          grid("Claims", claimsGrid(claims)),
        ]
      : []),
    ...sections.flatMap(sectionParts),
  );
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${css}</style></head>
<body>${markupText(main)}</body></html>
`;
}
