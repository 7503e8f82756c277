// Results as they are stored: by `relata reproduce`, and in brief as models/results.json.

import type { PackInfo, Settings } from "../engine/types.ts";
import { everything, type ResultTable } from "../statistics/result-table.ts";
import type { Findings } from "./section.ts";

export const reportFormat = { format: "relata-results", version: 1 } as const;

/** The group of a test's items that hold no training pair. */
export const noOverlap = "Without training pairs";

export interface SectionResult extends Findings {
  name: string;
  title: string;
}

export interface Claim {
  claim: string;
  verdict: "Holds" | "Unclear" | "Does not hold";
  evidence: string;
}

export interface Report {
  format: string;
  version: number;
  pack: Pick<PackInfo, "name" | "hash" | "seed" | "words">;
  settings: Settings;
  bootstrap: { resamples: number; seed: number };
  sections: SectionResult[];
  /** Sections without results, and why. */
  absent: { name: string; reason: string }[];
  claims: Claim[];
}

export function readReport(text: string): Report {
  const report: Partial<Report> | null = JSON.parse(text);
  if (report?.format === reportFormat.format && Number(report.version) > reportFormat.version) {
    throw new Error(
      `These results are from a newer Relata (format ${report.version}). Update Relata.`,
    );
  }
  if (report?.format !== reportFormat.format || !report.pack || !Array.isArray(report.sections)) {
    throw new Error("This is not a file of Relata's results.");
  }
  return report as Report;
}

export const tablesOf = (sections: SectionResult[]): ResultTable[] =>
  sections.flatMap(({ tables }) => tables);

export function findEstimate(
  tables: ResultTable[],
  id: string,
  model: string,
  measure: string,
  group = everything,
) {
  const rows = tables.find((table) => table.id === id)?.rows;
  return rows?.find((row) => row.model === model && row.group === group)?.values[measure];
}

/** Only each table's headline groups, and the charts that need no others. */
export function headlines(section: SectionResult): SectionResult {
  const shows = (table: ResultTable | undefined, group: string) =>
    (table?.headline ?? [everything]).includes(group);
  const tables = section.tables.map((table) => ({
    ...table,
    rows: table.rows.filter(({ group }) => shows(table, group)),
  }));
  const charts = section.charts.filter(({ table, groups = [everything] }) =>
    groups.every((group) =>
      shows(
        tables.find(({ id }) => id === table),
        group,
      ),
    ),
  );
  return { ...section, tables, charts };
}

export function provenanceText({ pack, settings, bootstrap }: Report): string {
  return `Pack ${pack.hash.slice(0, 12)} (${pack.words.toLocaleString("en")} words, seed ${pack.seed}); σ² ${settings.sigma2}, power ${settings.power}, word filter ${settings.unfiltered ? "off" : "on"}. Brackets hold 95% bootstrap intervals (${bootstrap.resamples.toLocaleString("en")} resamples, seed ${bootstrap.seed}; exact binomial for a rate of 0 or 1). A word outside a model's vocabulary is a miss.`;
}

export const whoseModels =
  "bart-gen and bart-gen-test are Ichien et al.'s (2022), on this project's word vectors. relata is this project's own: an engineering extension that also draws on WordNet and on association lists from language models, not the paper's theory. 3cosadd, 3cosmul and nearest are baselines. bert and bert-rich are the paper's baseline, plain and input-rich.";

export const claimsMethod =
  "A claim holds when the two 95% intervals are apart, and is unclear when the figures point its way but the intervals overlap. The claim of no difference between near and far holds if the far median is no worse. Simulation 1b's responses are not among the published data sets, so its claims are not tested.";

export const claimsGrid = (claims: Claim[]) => ({
  columns: ["The paper's claim", "Here", "Evidence"],
  rows: claims.map(({ claim, verdict, evidence }) => [claim, verdict, evidence]),
});
