import { displayGrid, type Grid } from "../statistics/result-table.ts";
import {
  claimsMethod,
  provenanceText,
  type Report,
  type SectionResult,
  verdictText,
  whoseModels,
} from "./report.ts";

function markdownTable({ columns, rows }: Grid<string>): string {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
  return [line(columns), `|${"---|".repeat(columns.length)}`, ...rows.map(line)].join("\n");
}

/** Models with the same figures share a row, and a group is named on its first row only. */
function compact({ columns, rows }: Grid<string>): Grid<string> {
  const model = columns.indexOf("Model");
  const joined: string[][] = [];
  for (const row of rows) {
    const last = joined.at(-1);
    if (last?.every((cell, at) => at === model || cell === row[at]))
      last[model] += `; ${row[model]}`;
    else joined.push([...row]);
  }
  const continues = (row: string[], at: number) => model > 0 && row[0] === joined[at - 1]?.[0];
  return { columns, rows: joined.map((row, at) => (continues(row, at) ? row.with(0, "") : row)) };
}

/** What a section's tables have in common is said for the first of them. */
function sectionBlocks({ title, tables }: SectionResult): string[] {
  const said = new Set<string>();
  const isNew = (sentence: string) => !said.has(sentence) && said.add(sentence);
  return [
    `## ${title}`,
    ...tables.flatMap((table) => [
      [`**${table.title}.**`, ...table.method.split(/(?<=\.) /).filter(isNew)].join(" "),
      markdownTable(compact(displayGrid(table))),
    ]),
  ];
}

/** The whole of docs/results.md, in which each figure stands once. */
export function figuresPage(report: Report, word2vec: Report): string {
  const blocks = [
    "# Results",
    "<!-- `npm run results` writes this page. -->",
    "[Evaluation](evaluation.md) says how to rerun these. Q1 and Q3 are the ranks' quartiles.",
    whoseModels,
    provenanceText(report),
    ...report.absent.map(({ name }) => `Not run on this pack: \`${name}\`.`),
    "## The paper's claims",
    claimsMethod,
    markdownTable({
      columns: ["The paper's claim", "Here", "With nearest instead"],
      rows: report.claims.map((each) => [
        each.claim,
        verdictText(each),
        each.control?.verdict ?? "Not run",
      ]),
    }),
    "The site's **Published results** sets each verdict beside its figures.",
    ...[...report.sections, ...word2vec.sections].flatMap(sectionBlocks),
  ];
  return `${blocks.join("\n\n")}\n`;
}
