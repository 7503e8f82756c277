import { displayGrid, type Grid } from "../statistics/result-table.ts";
import { claimsGrid, claimsMethod, provenanceText, type Report } from "./report.ts";

const start = "<!-- From here on, `npm run results` writes this page. -->";

function markdownTable({ columns, rows }: Grid<string>): string {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
  return [line(columns), `|${"---|".repeat(columns.length)}`, ...rows.map(line)].join("\n");
}

/** The page with everything after its marker replaced by the report's figures. */
export function withFigures(page: string, report: Report): string {
  if (!page.includes(start)) throw new Error(`The page lacks the line ${start}`);
  const blocks = [
    page.slice(0, page.indexOf(start) + start.length),
    provenanceText(report),
    ...report.absent.map(({ name }) => `The section \`${name}\` has not been run on this pack.`),
    "### The paper's claims",
    claimsMethod,
    markdownTable(claimsGrid(report.claims)),
    ...report.sections.flatMap(({ title, tables }) => [
      `### ${title}`,
      ...tables.flatMap((table) => [
        `**${table.title}.** ${table.method}`,
        markdownTable(displayGrid(table)),
      ]),
    ]),
  ];
  return `${blocks.join("\n\n")}\n`;
}
