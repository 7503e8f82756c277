import { displayGrid, type Grid } from "../statistics/result-table.ts";
import { publishedSections } from "./publishing.ts";
import { claimsGrid, claimsMethod, provenanceText, type Report, whoseModels } from "./report.ts";

function markdownTable({ columns, rows }: Grid<string>): string {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
  return [line(columns), `|${"---|".repeat(columns.length)}`, ...rows.map(line)].join("\n");
}

/** The whole of docs/results.md. */
export function figuresPage(report: Report, word2vec: Report): string {
  const blocks = [
    "# Results",
    "<!-- `npm run results` writes this page. -->",
    "[Evaluation](evaluation.md) explains the measures, and how to rerun them.",
    whoseModels,
    provenanceText(report),
    ...report.absent.map(({ name }) => `The section \`${name}\` has not been run on this pack.`),
    "## The paper's claims",
    claimsMethod,
    markdownTable(claimsGrid(report.claims)),
    ...publishedSections(report, word2vec).flatMap(({ title, tables }) => [
      `## ${title}`,
      ...tables.flatMap((table) => [
        `**${table.title}.** ${table.method}`,
        markdownTable(displayGrid(table)),
      ]),
    ]),
  ];
  return `${blocks.join("\n\n")}\n`;
}
