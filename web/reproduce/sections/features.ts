import { MissingData } from "../../datasets/folder.ts";
import { type FeatureGroup, featureGroups } from "../../engine/types.ts";
import { tabulate } from "../../statistics/result-table.ts";
import { solve } from "../completion.ts";
import { loadFolds, withRefit } from "../folds.ts";
import { against, bySource, type Paired, pairedStatistics } from "../paired.ts";
import { predictorsOn, type Section } from "../section.ts";

export const features: Section = {
  name: "features",
  title: "What relata's features contribute",
  slow: `refits relata ${featureGroups.length + 1} times`,
  onlyByName: true,
  async run(context) {
    const [fold] = await loadFolds(context);
    if (!fold || !context.models.includes("relata"))
      throw new MissingData("it needs the model relata");
    const fitted = (without: FeatureGroup[]) => {
      context.announce(
        `fitting ${without.length > 0 ? `without ${without}` : "with all features"}`,
      );
      return withRefit(context.engine, fold, { ranker: true, without }, async (engine) => {
        const [relata] = predictorsOn(engine, { ...context, models: ["relata"] });
        return relata ? solve(relata, [...fold.relations, ...fold.analogies], bySource) : [];
      });
    };
    const whole = await fitted([]);
    const variants: [string, Paired[]][] = [["relata", whole]];
    for (const group of featureGroups) {
      variants.push([`without ${group}`, against(await fitted([group]), whole)]);
    }
    const table = tabulate(
      {
        id: "features",
        title: "relata refitted without each group of features",
        method:
          "The first fold's unseen problems from SemEval and Peterson 1c. Changes are paired, problem by problem; their intervals do not include the variation between fits. Groups overlap in what they know, so a small change does not make a group useless.",
      },
      pairedStatistics,
      variants,
    );
    return {
      tables: [table],
      charts: [
        {
          title: "First answer without each group of features",
          table: table.id,
          measure: "firstAnswer",
        },
      ],
    };
  },
};
