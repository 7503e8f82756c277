import { readDescriptions } from "../../datasets/semeval.ts";
import { quoted, tabulate } from "../../statistics/result-table.ts";
import { byModel, completionStatistics, solve } from "../completion.ts";
import { knownGroups } from "../known-words.ts";
import { type RelationProblem, relationProblems, relationQuestions } from "../problems.ts";
import { relationCharts, relationGroups, semevalRelations } from "../relation-tables.ts";
import { allPredictors, type Section } from "../section.ts";

export const relations: Section = {
  name: "relations",
  title: "Simulation 1a: completing a relation",
  questions: async (folders) =>
    relationQuestions(await semevalRelations(folders), await readDescriptions(folders.data)),
  async run(context) {
    const problems = relationProblems(await semevalRelations(context));
    const known = await knownGroups(
      context.engine,
      problems.map(({ pair }) => pair),
    );
    const groups = (problem: RelationProblem) => [
      ...known(problem.pair),
      ...relationGroups(problem),
    ];
    const table = tabulate(
      {
        id: "relations-training",
        title: "SemEval's training pairs",
        method:
          "The top 20 pairs of each of 79 relations, with either word missing, ranked in the whole vocabulary. As in the paper, the relations were learned from these pairs, so this is no test of generalisation. The paper ranks among 929,022 words, so its medians are not comparable.",
      },
      completionStatistics,
      await byModel(allPredictors(context), (model) => solve(model, problems, groups)),
    );
    table.rows.push(
      quoted("Paper: BART-Gen", { medianRank: 21 }),
      quoted("Paper: input-rich BERT", { medianRank: 181 }),
    );
    const note = "The paper ranks among 929,022 words, so its figures are not comparable.";
    return { tables: [table], charts: relationCharts(table, "training pairs", note) };
  },
};
