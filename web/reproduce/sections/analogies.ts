import { compare, comparisonQuestions } from "../../analysis/compare.ts";
import type { AnsweredItem } from "../../analysis/types.ts";
import { readCompletions, readDistances } from "../../datasets/peterson.ts";
import { analogyPairs } from "../../datasets/training.ts";
import type { CountedAnalogy } from "../../predictions/counts.ts";
import { promptText } from "../../predictions/prompts.ts";
import { everything, groupsOf } from "../../statistics/result-table.ts";
import { knownGroups } from "../known-words.ts";
import { overlapGroups } from "../overlap.ts";
import { noOverlap } from "../report.ts";
import { allPredictors, type Section } from "../section.ts";

function itemOf({ responses, ...words }: CountedAnalogy): AnsweredItem {
  const prompt = { kind: "analogy", ...words } as const;
  const n = responses.reduce((total, { count }) => total + count, 0);
  return {
    prompt,
    kind: "typed",
    text: promptText(prompt),
    options: [],
    answers: [],
    n,
    skipped: 0,
    responses,
    merged: [],
  };
}

export const analogies: Section = {
  name: "analogies",
  title: "Simulation 2: completing an analogy",
  questions: async ({ data }) =>
    comparisonQuestions((await readCompletions(data, "1a")).map(itemOf)),
  async run(context) {
    const problems = await readCompletions(context.data, "1a");
    const distances = await readDistances(context.data);
    if (distances.size === 0)
      context.announce("experiment1a_distance.csv not found: no near and far");
    const overlap = await overlapGroups(context);
    const known = await knownGroups(context.engine, problems.flatMap(analogyPairs));
    const groups = new Map(
      problems.map((problem) => {
        const distance = distances.get(`${problem.a}:${problem.b}:${problem.c}`);
        const pairs = analogyPairs(problem);
        return [itemOf(problem), [distance ?? [], overlap(pairs), known(pairs.flat())].flat()];
      }),
    );
    const { agreement, poolSize } = await compare([...groups.keys()], allPredictors(context), {
      groupsOf: (item) => groups.get(item) ?? [],
    });
    const id = "peterson-1a";
    const table = {
      ...agreement,
      id,
      title: "Peterson et al.'s Experiment 1a",
      method: `A test: ${problems.length} analogies and ${poolSize} different responses. ${agreement.method} "${noOverlap}" leaves out the problems whose A:B, or C with a commonest response, is a training pair.`,
      headline: [everything, "near", "far", noOverlap],
    };
    const byDistance = groupsOf(table).filter((name) => name === "near" || name === "far");
    return {
      tables: [table],
      charts: [
        { title: "First answer is people's commonest", table: id, measure: "firstAnswer" },
        { title: "People's commonest is in the top ten", table: id, measure: "topTen" },
        ...(byDistance.length > 0 ? byDistance : [everything]).map((name) => ({
          title: `Figure 4 redrawn: ${name.toLowerCase()} analogies`,
          table: id,
          measure: "medianRank",
          groups: [name],
          note: "The rank of people's commonest response among all responses.",
        })),
      ],
    };
  },
};
