import { mean } from "d3-array";
import { readTurney, type SolvedProblem } from "../../datasets/mappings.ts";
import { mappingModels } from "../../engine/mapping/types.ts";
import { coverage, meanOf, quoted, tabulate } from "../../statistics/result-table.ts";
import { byModel } from "../completion.ts";
import { generateHidden, type Hidden, rightMatches } from "../mapping-scores.ts";
import type { Section } from "../section.ts";

interface Mapped {
  groups: string[];
  accuracy?: number;
  confidence?: number;
  covered: number;
}

type Generated = Hidden & { groups: string[] };

const groupsOf = ({ id }: SolvedProblem) => [id.startsWith("a") ? "science" : "metaphor"];

const generationStatistics = [
  meanOf<Generated>("firstAnswer", "First, all pairs", ({ all }) => all.first),
  meanOf<Generated>("firstAnswerFromOne", "First, one pair", ({ one }) => one.first),
  meanOf<Generated>("topTen", "Top ten, all pairs", ({ all }) => all.topTen),
  meanOf<Generated>("topTenFromOne", "Top ten, one pair", ({ one }) => one.topTen),
  meanOf<Generated>("topTenUnaided", "Top ten, own mapping", ({ unaided }) => unaided.topTen),
];

export const mapping: Section = {
  name: "mapping",
  title: "Mapping two systems",
  async run({ data, engine, models: wanted, settings: { unfiltered } }) {
    const problems = await readTurney(data);
    const models = mappingModels.filter((model) => wanted.includes(model));

    const mapped = await byModel(models, async (model) => {
      const own: Mapped[] = [];
      for (const problem of problems) {
        const { source, shuffled } = problem;
        const found = await engine.map({ source, target: shuffled }, { model, top: 0 });
        own.push({
          groups: groupsOf(problem),
          accuracy: mean(rightMatches(found, problem), Number),
          confidence: mean(found.matches, ({ confidence }) => confidence),
          covered: 1 - found.unknown.length / new Set([...source, ...shuffled]).size,
        });
      }
      return own;
    });
    const accuracy = tabulate<Mapped>(
      {
        id: "mapping",
        title: "Matching two lists of concepts",
        method: `A test: Turney's ${problems.length} problems, mapped from the shuffled targets. Accuracy is a problem's share of intended matches, averaged over problems; a word that the pack lacks counts as wrong. nearest is word similarity alone.`,
      },
      [
        meanOf("accuracy", "Accuracy", ({ accuracy }) => accuracy),
        meanOf("confidence", "Mean confidence", ({ confidence }) => confidence),
        coverage,
      ],
      mapped,
    );
    accuracy.rows.push(
      quoted("Published: people", { accuracy: 0.88 }),
      quoted("Published: Turney's engine", { accuracy: 0.92 }),
      quoted("Published: probabilistic analogical mapping", { accuracy: 0.85 }),
    );

    const generated = await byModel(models, async (model) => {
      const own: Generated[] = [];
      for (const problem of problems) {
        for (const hidden of problem.source.keys()) {
          const found = await generateHidden(engine, { model, unfiltered }, problem, hidden);
          own.push({ groups: groupsOf(problem), ...found });
        }
      }
      return own;
    });
    const generation = tabulate(
      {
        id: "mapping-generation",
        title: "Generating a missing partner",
        method: `A test: each target concept of those problems is hidden in turn, and generated from the whole vocabulary. The model is given all the other intended pairs, or one of them (the mean over all choices), or maps the rest itself. Only the exact word counts. A problem's other words are never answers, so a concept that maps to itself is a miss.`,
      },
      generationStatistics,
      generated,
    );
    return {
      tables: [accuracy, generation],
      charts: [{ title: "Turney's mapping problems", table: accuracy.id, measure: "accuracy" }],
    };
  },
};
