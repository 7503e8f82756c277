import { MissingData } from "../../datasets/folder.ts";
import { readCompletions } from "../../datasets/peterson.ts";
import { tabulate } from "../../statistics/result-table.ts";
import { solve } from "../completion.ts";
import { against, bySource, type Paired, pairedStatistics } from "../paired.ts";
import { analogyProblem, relationProblems } from "../problems.ts";
import { semevalRelations } from "../relation-tables.ts";
import { foldCount } from "../report.ts";
import { predictorsOn, type Section } from "../section.ts";

export const quantisation: Section = {
  name: "quantisation",
  title: "What quantisation costs",
  async run(context) {
    const { engine, fullPrecision } = context;
    if (!fullPrecision)
      throw new MissingData("it needs --full-precision, a pack of the same words");
    const [shipped, full] = [engine.info(), fullPrecision.info()];
    if (full.precision !== "float" || full.words !== shipped.words) {
      throw new Error(
        `--full-precision needs a pack of ${shipped.words} words as floats, but this one has ${full.words} (${full.precision}).`,
      );
    }
    const problems = [
      ...relationProblems(await semevalRelations(context)).filter(
        ({ position }) => position % foldCount === 0,
      ),
      ...(await readCompletions(context.data, "1c")).map(analogyProblem),
    ];
    const quantised = predictorsOn(engine, context);
    const variants: [string, Paired[]][] = [];
    for (const exact of predictorsOn(fullPrecision, context)) {
      const model = quantised.find(({ name }) => name === exact.name);
      if (!model) continue;
      const reference = await solve(exact, problems, bySource);
      variants.push(
        [`${model.name}, float`, reference],
        [
          `${model.name}, ${shipped.precision}`,
          against(await solve(model, problems, bySource), reference),
        ],
      );
    }
    const about = {
      id: "quantisation",
      title: "The same words, quantised and at full precision",
      method:
        "Every fifth SemEval pair, and Peterson 1c: training data, so only the differences between the two packs mean anything. Changes are paired, problem by problem. A model that either pack lacks is left out.",
    };
    return { tables: [tabulate(about, pairedStatistics, variants)], charts: [] };
  },
};
