// The BART-Gen paper's claims, judged by rule from the results so that no verdict can go stale.

import type { Estimate } from "../statistics/estimates.ts";
import { formatEstimate, type ResultTable } from "../statistics/result-table.ts";
import { categoriesOf } from "./relation-tables.ts";
import { type Claim, findEstimate, type Judgement } from "./report.ts";

/** Judges a claim as if it were made of `model`. Undefined without the figures. */
type Test = (tables: ResultTable[], model: string) => Judgement | undefined;
type Side = [model: string, group?: string];

const number = (value?: number | null): number => value ?? Number.POSITIVE_INFINITY;

/** Whether `x` lies below `y`: clearly if their intervals are apart, unclearly if they overlap. */
function below(x: Estimate, y: Estimate): Judgement["verdict"] {
  if (number(x.high) < number(y.low)) return "Holds";
  return number(x.value) < number(y.value) ? "Unclear" : "Does not hold";
}

const measures = {
  medianRank: { label: "Median rank", kind: "rank" },
  firstAnswer: { label: "First answer", kind: "share" },
} as const;

function lower(
  tables: ResultTable[],
  id: string,
  measure: keyof typeof measures,
  ...sides: [Side, Side]
): Judgement | undefined {
  const [x, y] = sides.map(([model, group]) => findEstimate(tables, id, model, measure, group));
  if (!x || !y) return undefined;
  const { label, kind } = measures[measure];
  const figures = [x, y].map(
    (estimate, at) => `${sides[at]?.filter(Boolean).join(", ")} ${formatEstimate(estimate, kind)}`,
  );
  return { verdict: below(x, y), evidence: `${label}: ${figures.join("; ")}` };
}

const beats =
  (rival: string, id: string, group?: string): Test =>
  (tables, model) =>
    lower(tables, id, "medianRank", [model, group], [rival, group]);

const beatsBertInEveryCategory: Test = (tables, model) => {
  const table = tables.find(({ id }) => id === "relations-training");
  const verdicts = (table ? categoriesOf(table) : []).flatMap(
    (name) => beats("bert", "relations-training", name)(tables, model)?.verdict ?? [],
  );
  if (verdicts.length === 0) return undefined;
  const count = (verdict: string) => verdicts.filter((each) => each === verdict).length;
  return {
    verdict:
      count("Does not hold") > 0 ? "Does not hold" : count("Unclear") > 0 ? "Unclear" : "Holds",
    evidence: `Better in ${count("Holds") + count("Unclear")} of ${verdicts.length}, and clearly so in ${count("Holds")}`,
  };
};

const worseWhenFar: Test = (tables, model) =>
  lower(tables, "peterson-1a", "medianRank", [model, "near"], [model, "far"]);

/** This claim is that there is no difference, so a clear one refutes it. */
const noWorseWhenFar: Test = (tables, model) => {
  const opposite = {
    Holds: "Does not hold",
    Unclear: "Unclear",
    "Does not hold": "Holds",
  } as const;
  const worse = worseWhenFar(tables, model);
  return worse && { ...worse, verdict: opposite[worse.verdict] };
};

const rarelyFirst: Test = (tables, model) => {
  const first = findEstimate(tables, "peterson-1a", model, "firstAnswer");
  return (
    first && {
      verdict: below(first, { value: 0.5, low: 0.5 }),
      evidence: `First answer: ${model} ${formatEstimate(first, "share")}`,
    }
  );
};

const improvesFirstAnswers =
  (id: string): Test =>
  (tables, model) =>
    lower(tables, id, "firstAnswer", ["bart-gen"], [model]);

/** Each with the model that it is about. */
const claims: [claim: string, model: string, test: Test][] = [
  [
    "BART-Gen completes relations better than BERT",
    "bart-gen",
    beats("bert", "relations-training"),
  ],
  ["It does so in every category", "bart-gen", beatsBertInEveryCategory],
  ["Examples in the input improve BERT", "bert-rich", beats("bert", "relations-training")],
  ["BART-Gen beats input-rich BERT too", "bart-gen", beats("bert-rich", "relations-training")],
  [
    "Its lead does not come from having been fitted to the pairs",
    "bart-gen",
    beats("bert-rich", "relations-unseen"),
  ],
  ["BART-Gen completes analogies better than BERT", "bart-gen", beats("bert", "peterson-1a")],
  ["BART-Gen does as well on far analogies as on near ones", "bart-gen", noWorseWhenFar],
  ["BERT does worse on far analogies", "bert", worseWhenFar],
  ["BART-Gen's first answer is usually not people's", "bart-gen", rarelyFirst],
  [
    "Generating and then testing would improve first answers to analogies",
    "bart-gen-test",
    improvesFirstAnswers("peterson-1a"),
  ],
  [
    "It would improve first answers to relations, on training pairs",
    "bart-gen-test",
    improvesFirstAnswers("relations-training"),
  ],
  [
    "It would improve first answers to relations, on unseen pairs",
    "bart-gen-test",
    improvesFirstAnswers("relations-unseen"),
  ],
];

/** Leaves out the claims whose models or tables were not run. */
export const judgeClaims = (tables: ResultTable[]): Claim[] =>
  claims.flatMap(([claim, model, test]) => {
    const own = test(tables, model);
    return own ? { claim, ...own, control: test(tables, "nearest") } : [];
  });
