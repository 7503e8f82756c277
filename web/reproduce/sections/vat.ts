import { vatPairs } from "../../datasets/training.ts";
import { readVat, type VatItem } from "../../datasets/vat.ts";
import { coverage, everything, meanOf, quoted, tabulate } from "../../statistics/result-table.ts";
import { byModel } from "../completion.ts";
import { knownGroups } from "../known-words.ts";
import { overlapGroups } from "../overlap.ts";
import { noOverlap } from "../report.ts";
import { allPredictors, type Section } from "../section.ts";

interface Choice {
  groups: string[];
  right: number;
  covered: boolean;
}

/** The options are in alphabetical order, so that their order tells a model nothing. */
const questionOf = ({ a, b, c, d, foil }: VatItem) => ({
  prompt: { kind: "analogy", a, b, c } as const,
  words: [d, foil].sort(),
});

const wordsOf = ({ a, b, c, d, foil }: VatItem) => [a, b, c, d, foil];

export const vat: Section = {
  name: "vat",
  title: "UCLA Verbal Analogy Test",
  questions: async ({ data }) => (await readVat(data)).map(questionOf),
  async run(context) {
    const items = await readVat(context.data);
    const overlap = await overlapGroups(context);
    const known = await knownGroups(context.engine, items.map(wordsOf));
    const choices = await byModel(allPredictors(context), async (model) => {
      const own: Choice[] = [];
      for (const item of items) {
        const { prompt, words } = questionOf(item);
        const scores = await model.score(prompt, words);
        if (!scores) continue;
        const [d = null, foil = null] = [item.d, item.foil].map(
          (word) => scores[words.indexOf(word)],
        );
        const covered = d !== null && foil !== null;
        const right = covered ? (1 + Math.sign(d - foil)) / 2 : 0;
        const groups = [item.relation, ...overlap(vatPairs(item)), ...known(wordsOf(item))];
        own.push({ groups, right, covered });
      }
      return own;
    });
    const table = tabulate<Choice>(
      {
        id: "vat",
        title: "Choosing between two completions",
        method: `A test: ${items.length} analogies, each with a right and a wrong word. Chance is .50. A tie counts as half, and an item with a word that the model lacks as wrong. "${noOverlap}" leaves out the items whose A:B or C:D is a training pair.`,
        headline: [everything, noOverlap],
      },
      [meanOf("accuracy", "Accuracy", ({ right }) => right), coverage],
      choices,
    );
    table.rows.push(
      quoted("Published: people", { accuracy: 0.84 }),
      quoted("Published: GPT-3", { accuracy: 0.925 }),
    );
    return {
      tables: [table],
      charts: [{ title: "UCLA VAT", table: table.id, measure: "accuracy" }],
    };
  },
};
