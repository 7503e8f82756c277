// The BART-Gen paper's claims, judged by rule from the results so that no verdict can go stale.

import type { Estimate } from "../statistics/estimates.ts";
import { formatEstimate, type ResultTable } from "../statistics/result-table.ts";
import { categoriesOf } from "./relation-tables.ts";
import { type Claim, findEstimate } from "./report.ts";

const number = (value?: number | null): number => value ?? Number.POSITIVE_INFINITY;

/** Whether `x` lies below `y`: clearly if their intervals are apart, unclearly if they overlap. */
function below(x: Estimate, y: Estimate): Claim["verdict"] {
  if (number(x.high) < number(y.low)) return "Holds";
  return number(x.value) < number(y.value) ? "Unclear" : "Does not hold";
}

/** Leaves out the claims whose models or tables were not run. */
export function judgeClaims(tables: ResultTable[]): Claim[] {
  type Side = [model: string, group?: string];
  function lower(claim: string, id: string, measure: string, ...sides: [Side, Side]): Claim[] {
    const [x, y] = sides.map(([model, group]) => findEstimate(tables, id, model, measure, group));
    if (!x || !y) return [];
    const [what, kind] =
      measure === "medianRank"
        ? (["Median rank", "rank"] as const)
        : (["First answer", "share"] as const);
    const figures = [x, y].map(
      (estimate, at) => `${sides[at]?.join(", ")} ${formatEstimate(estimate, kind)}`,
    );
    return [{ claim, verdict: below(x, y), evidence: `${what}: ${figures.join("; ")}` }];
  }
  const ranksBetter = (claim: string, id: string, x: Side, y: Side) =>
    lower(claim, id, "medianRank", x, y);

  function inEveryCategory(): Claim[] {
    const table = tables.find(({ id }) => id === "relations-training");
    if (!table) return [];
    const verdicts = categoriesOf(table).flatMap((name) =>
      ranksBetter("", table.id, ["bart-gen", name], ["bert", name]).map(({ verdict }) => verdict),
    );
    if (verdicts.length === 0) return [];
    const count = (verdict: Claim["verdict"]) => verdicts.filter((each) => each === verdict).length;
    return [
      {
        claim: "It does so in every category",
        verdict:
          count("Does not hold") > 0 ? "Does not hold" : count("Unclear") > 0 ? "Unclear" : "Holds",
        evidence: `Better in ${count("Holds") + count("Unclear")} of ${verdicts.length}, and clearly so in ${count("Holds")}`,
      },
    ];
  }

  const robust = ranksBetter(
    "BART-Gen does as well on far analogies as on near ones",
    "peterson-1a",
    ["bart-gen", "near"],
    ["bart-gen", "far"],
  );
  // This claim is that there is no difference, so a clear one refutes it.
  const opposite = {
    Holds: "Does not hold",
    Unclear: "Unclear",
    "Does not hold": "Holds",
  } as const;
  const first = findEstimate(tables, "peterson-1a", "bart-gen", "firstAnswer");
  const rarelyFirst: Claim[] = first
    ? [
        {
          claim: "BART-Gen's first answer is usually not people's",
          verdict: below(first, { value: 0.5, low: 0.5 }),
          evidence: `First answer: bart-gen ${formatEstimate(first, "share")}`,
        },
      ]
    : [];
  return [
    ...ranksBetter(
      "BART-Gen completes relations better than BERT",
      "relations-training",
      ["bart-gen"],
      ["bert"],
    ),
    ...inEveryCategory(),
    ...ranksBetter(
      "Examples in the input improve BERT",
      "relations-training",
      ["bert-rich"],
      ["bert"],
    ),
    ...ranksBetter(
      "BART-Gen beats input-rich BERT too",
      "relations-training",
      ["bart-gen"],
      ["bert-rich"],
    ),
    ...ranksBetter(
      "Its lead does not come from having seen the pairs",
      "relations-unseen",
      ["bart-gen"],
      ["bert-rich"],
    ),
    ...ranksBetter(
      "BART-Gen completes analogies better than BERT",
      "peterson-1a",
      ["bart-gen"],
      ["bert"],
    ),
    ...robust.map((claim) => ({ ...claim, verdict: opposite[claim.verdict] })),
    ...ranksBetter(
      "BERT does worse on far analogies",
      "peterson-1a",
      ["bert", "near"],
      ["bert", "far"],
    ),
    ...rarelyFirst,
    ...lower(
      "Generating and then testing would improve first answers",
      "peterson-1a",
      "firstAnswer",
      ["bart-gen"],
      ["bart-gen-test"],
    ),
  ];
}
