import { readSimilarityRatings } from "../../datasets/peterson.ts";
import { tabulate } from "../../statistics/result-table.ts";
import { byModel } from "../completion.ts";
import { judgeSimilarity, similarityStatistics } from "../ratings.ts";
import type { Section } from "../section.ts";

export const similarity: Section = {
  name: "similarity",
  title: "Relational similarity",
  async run({ data, engine, models, settings: { power } }) {
    const ratings = await readSimilarityRatings(data);
    const table = tabulate(
      {
        id: "similarity-training",
        title: "Peterson et al.'s ratings, on training pairs",
        method:
          "How each model's similarity of two SemEval pairs correlates with people's mean rating, on which relata was trained. Comparisons with an unknown word are left out. Intervals resample comparisons, which share pairs, so they are somewhat too narrow.",
      },
      similarityStatistics,
      await byModel(models, (model) => judgeSimilarity(engine, { model, power }, ratings)),
    );
    return { tables: [table], charts: [] };
  },
};
