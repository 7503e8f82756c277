// Results as they are stored: by `relata reproduce`, and in brief as models/results.json.

import type { PackInfo, Settings } from "../engine/types.ts";
import { everything, type ResultTable } from "../statistics/result-table.ts";
import type { Findings } from "./section.ts";

export const reportFormat = { format: "relata-results", version: 1 } as const;

export const foldCount = 5;

/** The group of a test's items that hold no training pair. */
export const noOverlap = "Without training pairs";

/** The group of items whose words are all in the pack. */
export const allKnown = "All words known";

/** The groups of pairs that a stored link does and does not join. */
export const linkGroups = { linked: "Linked", unlinked: "No link" };

export interface SectionResult extends Findings {
  name: string;
  title: string;
}

export interface Judgement {
  verdict: "Holds" | "Unclear" | "Does not hold";
  evidence: string;
}

export interface Claim extends Judgement {
  claim: string;
  /** The same test with `nearest` in the model's place, if that was run. */
  control?: Judgement;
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
  const forms = settings.excludeForms ? ", the cue's forms left out" : "";
  const lookups = ["wordnet", "none"].includes(settings.lookups)
    ? `, lookups: ${settings.lookups}`
    : "";
  return `Pack ${pack.hash.slice(0, 12)} (${pack.words.toLocaleString("en")} words, seed ${pack.seed}); σ² ${settings.sigma2}, power ${settings.power}, word filter ${settings.unfiltered ? "off" : "on"}${forms}${lookups}. Brackets hold 95% bootstrap intervals (${bootstrap.resamples.toLocaleString("en")} resamples, seed ${bootstrap.seed}; exact binomial for a rate of 0 or 1). A word outside a model's vocabulary is a miss.`;
}

export const whoseModels =
  "bart-gen and bart-gen-test are Ichien et al.'s (2022), on this project's word vectors, which were refitted on WordNet and on model-labelled association lists; only the figures on word2vec are free of those. relata is ours: it also looks words up in them, and is not the paper's theory. 3cosadd, 3cosmul and nearest are baselines; nearest ignores the relation. bert and bert-rich are the paper's baseline, plain and input-rich.";

export const claimsMethod =
  "A claim holds when the two 95% intervals are apart, and is unclear when the figures point its way but the intervals overlap. The claim of no difference between near and far holds if the far median is no worse. As a control, each is judged again with nearest in the model's place: what holds for nearest too says nothing about relations. Simulation 1b is not tested, since its responses are not among the data sets.";

/** A verdict, which says so if the control shares a claim's success. */
export const verdictText = ({ verdict, control }: Claim) =>
  verdict === "Holds" && control?.verdict === "Holds" ? "Holds for nearest too" : verdict;

export const controlText = ({ control }: Claim): string =>
  control ? `${control.verdict}. ${control.evidence}` : "Not run";

export const claimsGrid = (claims: Claim[]) => ({
  columns: ["The paper's claim", "Here", "Evidence", "With nearest instead"],
  rows: claims.map((each) => [each.claim, verdictText(each), each.evidence, controlText(each)]),
});
