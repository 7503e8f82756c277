// From reports to the figures that the site and the docs show.

import { everything, type ResultRow, type ResultTable } from "../statistics/result-table.ts";
import { allKnown, type Report, type SectionResult, tablesOf } from "./report.ts";

/** The paper's baselines. They take long to run, and their figures do not depend on the pack. */
const outsideModels = ["bert", "bert-rich"];

/** Adds the outside models' earlier rows, where they are missing and have the same items. */
export function withOutsideRows(sections: SectionResult[], earlier: Report): SectionResult[] {
  const filled = (table: ResultTable): ResultTable => {
    const old = tablesOf(earlier.sections).find(({ id }) => id === table.id)?.rows ?? [];
    const kept = old.filter(
      ({ model, group, n }) =>
        outsideModels.includes(model) &&
        !table.rows.some((row) => row.model === model) &&
        table.rows.some((row) => row.group === group && row.n === n),
    );
    const isQuoted = ({ n }: ResultRow) => n === undefined;
    const [own, quoted] = [table.rows.filter((row) => !isQuoted(row)), table.rows.filter(isQuoted)];
    return { ...table, rows: [...own, ...kept, ...quoted] };
  };
  return sections.map((section) => ({ ...section, tables: section.tables.map(filled) }));
}

const [plain, noForms, ours] = ["word2vec", "word2vec, no forms of the cue", "Relata's vectors"];
const shownMeasures = ["medianRank", "firstAnswer", "topTen", "accuracy"];

const relabelled = (table: ResultTable | undefined, from: string, to: string): ResultRow[] =>
  (table?.rows ?? [])
    .filter(({ group }) => group === from)
    .map(({ values, ...row }) => ({
      ...row,
      group: to,
      values: Object.fromEntries(shownMeasures.map((key) => [key, values[key]])),
    }));

const methods: Record<string, string> = {
  "relations-training": "Ranks are among the sample's words, or among Relata's.",
  "peterson-1a": "The median is of the rank among all of people's responses, as in the paper.",
  vat: "The options are given, so leaving out the cue's forms changes nothing.",
};

/** The runs on word2vec, with and without the cue's forms, as one section. */
export function word2vecSection(withForms: Report, withoutForms: Report): SectionResult {
  const tables = withForms.sections.flatMap(({ title, tables }) =>
    tables.map((table) => ({
      id: table.id,
      title: `${title}, on word2vec`,
      method: `word2vec's rows hold only the items whose words are all in its sample of ${withForms.pack.words.toLocaleString("en")} words, so they are easier than the whole set. Both kinds of vector are stored at four bits. ${methods[table.id]}`,
      measures: table.measures.filter(({ key }) => shownMeasures.includes(key)),
      rows: [
        ...relabelled(table, allKnown, plain),
        ...relabelled(
          tablesOf(withoutForms.sections).find(({ id }) => id === table.id),
          allKnown,
          noForms,
        ),
      ],
    })),
  );
  const chart = { title: "Simulation 1a on word2vec", measure: "medianRank" };
  return {
    name: "word2vec",
    title: "The paper's model on the paper's vectors",
    tables,
    charts: [{ ...chart, table: "relations-training", groups: [plain, noForms, ours] }],
  };
}

/** The report's sections, then those on word2vec with the report's own rows beside them. */
export function publishedSections(report: Report, word2vec: Report): SectionResult[] {
  const beside = (table: ResultTable): ResultTable => {
    const own = tablesOf(report.sections).find(({ id }) => id === table.id);
    const rows = relabelled(own, everything, ours).filter(({ model }) =>
      table.rows.some((row) => row.model === model),
    );
    return { ...table, rows: [...table.rows, ...rows] };
  };
  return [
    ...report.sections,
    ...word2vec.sections.map((section) => ({ ...section, tables: section.tables.map(beside) })),
  ];
}
