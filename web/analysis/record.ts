import { rowsOf } from "../statistics/result-table.ts";
import { people } from "./compare.ts";
import { type Analysed, analysisFormat } from "./exports.ts";
import { resultTables } from "./models.ts";
import { wordFields } from "./questions.ts";
import { expectedAgreement, statementsOf } from "./shares.ts";

/** What `relata analyse --json` writes. */
export function analysisRecord({ summary, comparison }: Pick<Analysed, "summary" | "comparison">) {
  const { items, ...rest } = summary;
  const overall = (names: string[]) =>
    Object.fromEntries(
      names.map((name) => {
        const rows = [comparison?.agreement, comparison?.asymmetry].flatMap((table) =>
          table ? rowsOf(table).filter(({ model }) => model === name) : [],
        );
        const values = rows.flatMap((row) => Object.entries(row.values));
        return [
          name,
          {
            n: rows[0]?.n ?? 0,
            ...Object.fromEntries(values.map(([key, each]) => [key, each?.value])),
          },
        ];
      }),
    );
  return {
    ...analysisFormat,
    items: items.map(({ text, prompt, ...item }) => ({
      prompt: text,
      ...wordFields({ prompt, ...item }),
      ...item,
      expectedShare: expectedAgreement({ text, prompt, ...item })?.share,
    })),
    models: overall(comparison?.outcomes.map(([name]) => name) ?? []),
    people: overall(comparison ? Object.values(people) : []),
    statements: statementsOf(items).map(({ name, problems, difference }) => ({
      statement: name,
      prompts: problems.map(({ text }) => text),
      asymmetry: difference,
    })),
    tables: comparison && resultTables(comparison),
    fits: comparison?.fit?.parameters,
    poolSize: comparison?.poolSize,
    engine: comparison?.engine,
    ...rest,
    notes: [...summary.notes, ...(comparison?.notes ?? []), ...(comparison?.fit?.notes ?? [])],
  };
}
