import { max, mean } from "d3-array";
import { pairText } from "../../datasets/pairs.ts";
import { type PairChoice, readU4 } from "../../datasets/u4.ts";
import { type Lookups, modelTraits } from "../../engine/types.ts";
import type { Predictor } from "../../predictions/predictor.ts";
import { everything, meanOf, quoted, tabulate } from "../../statistics/result-table.ts";
import { byModel } from "../completion.ts";
import { type Context, predictorsOn, type Section } from "../section.ts";

interface Chosen {
  groups: string[];
  right: number;
  unknown: boolean;
}

const levels = [
  "high-beginning",
  "low-intermediate",
  "high-intermediate",
  "low-advanced",
  "high-advanced",
];

const fewerLookups: [Lookups, string][] = [
  ["wordnet", "WordNet only"],
  ["none", "no lookups"],
];

function withFewerLookups(context: Context): Predictor[] {
  const models = context.models.filter((model) => modelTraits[model].usesLinks);
  return fewerLookups.flatMap(([lookups, label]) =>
    predictorsOn(context.engine, {
      ...context,
      models,
      settings: { ...context.settings, lookups },
    }).map((predictor) => ({ ...predictor, name: `${predictor.name}, ${label}` })),
  );
}

/** Options that tie for the best score share the credit. */
export async function choosePair(model: Predictor, problem: PairChoice): Promise<Chosen> {
  const [a, b] = problem.stem;
  const texts = problem.options.map(pairText);
  const scores = (await model.score({ kind: "pair", a, b }, texts)) ?? [null];
  const best = max(scores, (score) => score);
  const picks = texts.filter((_, at) => best !== undefined && scores[at] === best);
  return {
    groups: [problem.level],
    right: mean(picks, (text) => Number(text === texts[problem.answer])) ?? 0,
    unknown: scores.includes(null),
  };
}

export const u4: Section = {
  name: "u4",
  title: "U4: hard multiple-choice analogies",
  async run(context) {
    const problems = (await readU4(context.data)).sort(
      (x, y) => levels.indexOf(x.level) - levels.indexOf(y.level),
    );
    const models = [...predictorsOn(context.engine, context), ...withFewerLookups(context)];
    const table = tabulate<Chosen>(
      {
        id: "u4",
        title: "Choosing the pair that is related in the same way",
        method: `A test: ${problems.length} problems in five levels, up to advanced vocabulary. A problem is wrong if the model lacks a word of its question or of its right answer; a wrong option with an unknown word is just not chosen. "WordNet only" looks nothing up in the association lists, and "no lookups" in WordNet either; both still use what was learned from them. The published figures are on all 432 test problems, which may not be the same ones.`,
      },
      [
        meanOf("accuracy", "Accuracy", ({ right }) => right),
        meanOf("unknown", "With an unknown word", ({ unknown }) => unknown),
      ],
      await byModel(models, async (model) => {
        const own: Chosen[] = [];
        for (const problem of problems) own.push(await choosePair(model, problem));
        return own;
      }),
    );
    table.rows.push(
      quoted("Published: fastText", { accuracy: 0.41 }),
      quoted("Published: RelBERT", { accuracy: 0.65 }),
    );
    return {
      tables: [{ ...table, headline: [everything, ...levels] }],
      charts: [{ title: "U4", table: table.id, measure: "accuracy" }],
    };
  },
};
