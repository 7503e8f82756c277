// Everything on unseen pairs. Each fold is refitted once, and that fit serves every measure.

import { pairText } from "../../datasets/pairs.ts";
import { readSimilarityRatings, type SimilarityRating } from "../../datasets/peterson.ts";
import { type MaxDiffAnswer, readMaxDiff } from "../../datasets/semeval.ts";
import type { Engine } from "../../engine/engine.ts";
import { among } from "../../engine/teaching/withholding.ts";
import type { Model, RelationExamples } from "../../engine/types.ts";
import {
  coverage,
  groupsOf,
  meanOf,
  quoted,
  type ResultTable,
  tabulate,
} from "../../statistics/result-table.ts";
import { byModel, completionStatistics, type Solved, solve } from "../completion.ts";
import { type Fold, foldCount, loadFolds, withRefit } from "../folds.ts";
import {
  type Judged,
  judgeSimilarity,
  maxDiffAccuracy,
  similarityStatistics,
  spearman,
  type Typicality,
} from "../ratings.ts";
import { relationCharts, relationGroups, semevalRelations } from "../relation-tables.ts";
import { type Context, ifPresent, predictorsOn, type Section } from "../section.ts";

/** One model's results, gathered over the folds. */
interface Gathered {
  relations: Solved[];
  analogies: Solved[];
  similarity: Judged[];
  /** By relation code. */
  typicality: Map<string, Typicality>;
}

async function scoreFold(
  engine: Engine,
  fold: Fold,
  ratings: SimilarityRating[],
  context: Context,
  results: Map<string, Gathered>,
): Promise<void> {
  for (const predictor of predictorsOn(engine, context)) {
    const model = predictor.name as Model;
    const own: Gathered = results.get(model) ?? {
      relations: [],
      analogies: [],
      similarity: [],
      typicality: new Map(),
    };
    results.set(model, own);
    own.relations.push(...(await solve(predictor, fold.relations, relationGroups)));
    own.analogies.push(...(await solve(predictor, fold.analogies, () => [])));
    own.similarity.push(
      ...(await judgeSimilarity(engine, { model, power: context.settings.power }, ratings)),
    );
    for (const [code, pairs] of fold.rated) {
      const scores = await engine.typicality(code, pairs, model);
      const known: Typicality = own.typicality.get(code) ?? new Map();
      own.typicality.set(code, known);
      for (const [at, pair] of pairs.entries()) {
        const score = scores[at];
        if (typeof score === "number") known.set(pairText(pair), score);
      }
    }
  }
}

function typicalityTable(
  results: Map<string, Gathered>,
  relations: RelationExamples[],
  maxDiff?: Map<string, MaxDiffAnswer[]>,
): ResultTable {
  const measured = ({ typicality }: Gathered) =>
    relations.map(({ info: { code }, rated = [] }) => {
      const scores: Typicality = typicality.get(code) ?? new Map();
      return {
        groups: [],
        spearman: spearman(scores, rated),
        maxDiff: maxDiffAccuracy(scores, maxDiff?.get(code) ?? []),
        covered: scores.size / rated.length,
      };
    });
  const table = tabulate<ReturnType<typeof measured>[number]>(
    {
      id: "typicality-unseen",
      title: "SemEval's ratings of unseen pairs",
      method:
        "Means over the 79 relations, against the Platinum ratings. Every rated pair is scored by the fit that withheld it. Both measures then compare those scores as they are, so a MaxDiff question's four pairs may be scored by four fits; differences between the fits add noise. A pair with an unknown word comes last. The published systems had only a few example pairs of each relation and no ratings, so their task was harder.",
    },
    [
      meanOf("spearman", "Spearman", (each) => each.spearman, "correlation"),
      meanOf("maxDiff", "MaxDiff accuracy", (each) => each.maxDiff),
      coverage,
    ],
    Array.from(results, ([model, own]) => [model, measured(own)]),
  );
  table.rows.push(
    quoted("Published: best of 2012", { spearman: 0.23, maxDiff: 0.395 }),
    quoted("Published: Mikolov's RNN", { spearman: 0.275, maxDiff: 0.418 }),
  );
  return table;
}

const bands = ["0 to .1", ".1 to .25", ".25 to .5", ".5 to .75", ".75 to 1"];
const bandStarts = [0, 0.1, 0.25, 0.5, 0.75];

function calibrationTable({ relations, analogies }: Gathered): ResultTable {
  const stated = (solved: Solved[]) =>
    solved
      .flatMap(({ first, rank }) =>
        first?.score === undefined ? [] : { score: first.score, right: rank === 1 },
      )
      .sort((x, y) => x.score - y.score)
      .map((each) => ({
        ...each,
        groups: [bands[bandStarts.findLastIndex((start) => each.score >= start)] ?? ""],
      }));
  const table = tabulate<ReturnType<typeof stated>[number]>(
    {
      id: "calibration",
      title: "How far relata's probabilities can be trusted",
      method:
        "Unseen problems, grouped by the probability that relata gave its first answer. Right means SemEval's own word, or people's commonest; another sensible answer counts as wrong.",
    },
    [
      meanOf("stated", "Stated", ({ score }) => score),
      meanOf("right", "Right", ({ right }) => right),
    ],
    [
      ["relata on SemEval", stated(relations)],
      ["relata on Peterson 1c", stated(analogies)],
    ],
  );
  return { ...table, headline: groupsOf(table) };
}

export const crossValidation: Section = {
  name: "cross-validation",
  title: "Unseen pairs",
  slow: `refits the models ${foldCount} times`,
  async run(context) {
    const folds = await loadFolds(context);
    const maxDiff = await ifPresent(readMaxDiff(context.data));
    let ratings = await ifPresent(readSimilarityRatings(context.data));
    if (!maxDiff) context.announce("Platinum/Phase2Answers not found: no MaxDiff accuracy");
    if (!ratings) context.announce("mean_relsim_ratings.csv not found: no relational similarity");

    const results = new Map<string, Gathered>();
    for (const [at, fold] of folds.entries()) {
      context.announce(`fold ${at + 1} of ${folds.length}`);
      const isHeld = among(fold.training.withheld);
      const isUnseen = ({ left, right }: SimilarityRating) => isHeld(left) && isHeld(right);
      const unseen = ratings?.filter(isUnseen) ?? [];
      // A pair of two relations is withheld twice, but each comparison is scored once.
      ratings = ratings?.filter((rating) => !isUnseen(rating));
      await withRefit(
        context.engine,
        fold,
        { ranker: context.models.includes("relata") },
        (engine) => scoreFold(engine, fold, unseen, context, results),
      );
    }

    const column = <Key extends keyof Gathered>(key: Key) =>
      Array.from(results, ([model, own]) => [model, own[key]] as const);
    const problems = folds.flatMap((fold) => fold.relations);
    const completions = tabulate(
      {
        id: "relations-unseen",
        title: "Simulation 1a on unseen pairs",
        method:
          "Five folds, by a pair's position in its relation modulo 5. A fold's pairs, in either order, leave every training source, and the relations and relata's ranker are refitted without them. Outside models are not refitted.",
      },
      completionStatistics,
      [
        ...column("relations"),
        ...(await byModel(context.outside, (model) => solve(model, problems, relationGroups))),
      ],
    );
    const analogies = tabulate(
      {
        id: "peterson-1c",
        title: "Peterson et al.'s Experiment 1c, unseen",
        method:
          "The rank of people's commonest response in the whole vocabulary. Each analogy is scored by a fit that saw neither it nor its C:D; its A:B may have been a training pair.",
      },
      completionStatistics,
      column("analogies"),
    );
    const similarity = tabulate(
      {
        id: "similarity-unseen",
        title: "Relational similarity of unseen pairs",
        method:
          "Peterson et al.'s ratings, for the comparisons whose two pairs are withheld in the same fold.",
      },
      similarityStatistics,
      column("similarity"),
    );
    const typicality = typicalityTable(results, await semevalRelations(context), maxDiff);
    const relata = results.get("relata");
    return {
      tables: [
        completions,
        analogies,
        typicality,
        similarity,
        ...(relata ? [calibrationTable(relata)] : []),
      ],
      charts: [
        ...relationCharts(completions, "unseen pairs"),
        { title: "Typicality of unseen pairs", table: typicality.id, measure: "spearman" },
        {
          title: "Relational similarity of unseen pairs",
          table: similarity.id,
          measure: "pearson",
        },
      ],
    };
  },
};
