import { readBats } from "../../datasets/bats.ts";
import { loadTraining } from "../../datasets/training.ts";
import type { Pair } from "../../engine/types.ts";
import { givenWords } from "../../predictions/prompts.ts";
import { everything, groupsOf, tabulate } from "../../statistics/result-table.ts";
import { byModel, completionStatistics, solve } from "../completion.ts";
import { overlapGroups } from "../overlap.ts";
import { batsProblems, type Problem } from "../problems.ts";
import { noOverlap } from "../report.ts";
import { allPredictors, type Section } from "../section.ts";

export const bats: Section = {
  name: "bats",
  title: "Bigger Analogy Test Set",
  questions: async ({ data }) =>
    batsProblems(await readBats(data)).map(({ prompt, answers }) => ({ prompt, words: answers })),
  async run(context) {
    const problems = batsProblems(await readBats(context.data));
    const own = await loadTraining(undefined, context.sources);
    const overlap = await overlapGroups(context, [
      ...own.groups.flatMap(({ pairs }) => pairs),
      ...own.analogies.flatMap(({ a, b, c, responses }): Pair[] => [
        [a, b],
        ...responses.map(({ text }): Pair => [c, text]),
      ]),
    ]);
    const groups = ({ prompt, answers, category }: Problem) => {
      const [, , c = ""] = givenWords(prompt);
      return [category, ...overlap(answers.map((answer) => [c, answer]))];
    };
    const table = tabulate(
      {
        id: "bats",
        title: "BATS 3.0",
        method: `Each entry once as C, with the next entry of its file as A:B: a sample of the 98,000 analogies that the set allows. Any listed answer is right. Nothing was trained on BATS, but the project's own examples cover many of its relations; "${noOverlap}" leaves out the problems whose C:D is one of them or SemEval's. WordNet and the association lists, which relata consults, hold many of the other pairs too.`,
        headline: [everything, noOverlap],
      },
      completionStatistics,
      await byModel(allPredictors(context), (model) => solve(model, problems, groups)),
    );
    const chart = { table: table.id, measure: "firstAnswer" };
    return {
      tables: [table],
      charts: [
        { ...chart, title: "BATS: first answer is right" },
        {
          ...chart,
          title: "BATS by type",
          groups: groupsOf(table).filter((name) => name !== everything),
        },
      ],
    };
  },
};
