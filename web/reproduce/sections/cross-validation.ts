// Everything on unseen pairs. Each fold is refitted once, and that fit serves every measure.

import { ifPresent } from "../../datasets/folder.ts";
import { pairText } from "../../datasets/pairs.ts";
import { readSimilarityRatings, type SimilarityRating } from "../../datasets/peterson.ts";
import { type MaxDiffAnswer, readMaxDiff } from "../../datasets/semeval.ts";
import type { Engine } from "../../engine/engine.ts";
import { among } from "../../engine/teaching/withholding.ts";
import { type Model, modelTraits, type Pair, type RelationExamples } from "../../engine/types.ts";
import {
  coverage,
  everything,
  meanOf,
  quoted,
  type ResultTable,
  tabulate,
} from "../../statistics/result-table.ts";
import { firstAnswerCalibration } from "../calibration.ts";
import { byModel, completionStatistics, type Solved, solve } from "../completion.ts";
import { type Fold, loadFolds, withRefit } from "../folds.ts";
import { ifKnown } from "../known-words.ts";
import type { RelationProblem } from "../problems.ts";
import {
  type Judged,
  judgeSimilarity,
  maxDiffAccuracy,
  similarityStatistics,
  spearman,
  type Typicality,
} from "../ratings.ts";
import { relationCharts, relationGroups, semevalRelations } from "../relation-tables.ts";
import { foldCount, linkGroups } from "../report.ts";
import { type Context, predictorsOn, type Section } from "../section.ts";
import { type Named, namePairs, twoWordsTable } from "../two-words.ts";

/** One model's results, gathered over the folds. */
interface Gathered {
  relations: Solved[];
  analogies: Solved[];
  similarity: Judged[];
  named: Named[];
  /** By relation code. */
  typicality: Map<string, Typicality>;
}

/** Adds to a problem's groups whether a stored link joins its two words, in either direction. */
async function groupsByLink(engine: Engine, problems: RelationProblem[]) {
  const model = engine.info().models.find((each) => modelTraits[each].usesLinks);
  if (!model) return relationGroups;
  const linked: Pair[] = [];
  for (const { pair, prompt } of problems) {
    const [cue, answer] = prompt.missing === "second" ? pair : [pair[1], pair[0]];
    if ((await ifKnown(engine.related(cue, answer, { model })))?.links.length) linked.push(pair);
  }
  const isLinked = among(linked);
  return (problem: RelationProblem) => [
    isLinked(problem.pair) ? linkGroups.linked : linkGroups.unlinked,
    ...relationGroups(problem),
  ];
}

async function scoreFold(
  engine: Engine,
  fold: Fold,
  ratings: SimilarityRating[],
  context: Context,
  results: Map<string, Gathered>,
): Promise<void> {
  const groups = await groupsByLink(context.engine, fold.relations);
  const relations = await semevalRelations(context);
  const pairs = fold.relations.flatMap(({ prompt, pair }) =>
    prompt.missing === "second" ? [pair] : [],
  );
  for (const predictor of predictorsOn(engine, context)) {
    const model = predictor.name as Model;
    const own: Gathered = results.get(model) ?? {
      relations: [],
      analogies: [],
      similarity: [],
      named: [],
      typicality: new Map(),
    };
    results.set(model, own);
    own.relations.push(...(await solve(predictor, fold.relations, groups)));
    own.analogies.push(...(await solve(predictor, fold.analogies, () => [])));
    own.similarity.push(
      ...(await judgeSimilarity(engine, { model, power: context.settings.power }, ratings)),
    );
    // BART names relations for every model without links, so it is scored once.
    if (modelTraits[model].usesLinks || modelTraits[model].mapsBy === "relations") {
      const options = { model, lookups: context.settings.lookups };
      own.named.push(...(await namePairs(engine, options, pairs, relations)));
    }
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
        "Means over the 79 relations. Spearman is the rank correlation with people's ratings of how typical a pair is. MaxDiff is agreement on the most and least typical of four pairs. Each pair is scored by the fit that withheld it, and differences between the fits add noise. A pair with an unknown word comes last. The published systems had only a few example pairs of each relation and no ratings, so their task was harder.",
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

export const crossValidation: Section = {
  name: "cross-validation",
  title: "Unseen pairs",
  slow: "refits the models for each fold",
  async run(context) {
    const folds = (await loadFolds(context)).slice(0, context.folds);
    const isWhole = folds.length === foldCount;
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
        method: `The pairs are dealt into five folds${isWhole ? "" : `, of which ${folds.length} ${folds.length > 1 ? "were" : "was"} run`}. For each fold, the relations and relata's ranker are learned anew without its pairs. Unseen means unseen by that fit: many of these pairs are in the association lists or in WordNet, where relata looks them up. "${linkGroups.unlinked}" has the pairs that are in neither, and those with an unknown word.`,
        headline: [everything, linkGroups.linked, linkGroups.unlinked],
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
    const scored = (await semevalRelations(context)).map(({ rated = [], ...relation }) => ({
      ...relation,
      rated: rated.filter((_, position) => position % foldCount < folds.length),
    }));
    // A MaxDiff question's four pairs are spread over all the folds.
    const typicality = typicalityTable(results, scored, isWhole ? maxDiff : undefined);
    const relata = results.get("relata");
    return {
      tables: [
        completions,
        analogies,
        typicality,
        similarity,
        twoWordsTable(column("named")),
        ...(relata ? [firstAnswerCalibration(relata.relations, relata.analogies)] : []),
      ],
      charts: [
        ...relationCharts(completions, "unseen pairs"),
        {
          title: "First answer is right, where no stored link joins the two words",
          table: completions.id,
          measure: "firstAnswer",
          groups: [linkGroups.unlinked],
        },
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
