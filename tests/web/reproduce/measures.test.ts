import { describe, expect, test } from "vitest";
import type { Engine } from "../../../web/engine/engine.ts";
import type { Pair, RelationExamples } from "../../../web/engine/types.ts";
import type { Predictor } from "../../../web/predictions/predictor.ts";
import { calibrationError } from "../../../web/reproduce/calibration.ts";
import { judgeClaims } from "../../../web/reproduce/claims.ts";
import { withOutsideRows } from "../../../web/reproduce/publishing.ts";
import { findEstimate, type Report, verdictText } from "../../../web/reproduce/report.ts";
import { choosePair } from "../../../web/reproduce/sections/u4.ts";
import { namePairs, twoWordsTable } from "../../../web/reproduce/two-words.ts";
import type { ResultRow, ResultTable } from "../../../web/statistics/result-table.ts";

test.each([
  ["the key is best", [0.1, 0.7, 0.2], 1, false],
  ["a foil is best", [0.7, 0.2, 0.1], 0, false],
  ["the key ties with a foil", [0.4, 0.4, 0.2], 0.5, false],
  ["a foil is unknown", [null, 0.7, 0.3], 1, true],
  ["the key is unknown", [0.5, null, 0.5], 0, true],
  ["the stem is unknown", [null, null, null], 0, true],
  ["the question is refused", undefined, 0, true],
])("U4: when %s", async (_, scores, right, unknown) => {
  const model = { score: async () => scores } as unknown as Predictor;
  const options = ["x", "y", "z"].map((word): Pair => [word, "w"]);
  const chosen = await choosePair(model, { stem: ["a", "b"], options, answer: 1, level: "low" });
  expect(chosen).toEqual({ groups: ["low"], right, unknown });
});

test("calibration errors in opposite directions do not cancel", () => {
  const forecasts = (probability: number, hits: number, of: number) =>
    Array.from({ length: of }, (_, at) => ({ probability, cameTrue: at < hits }));
  expect(calibrationError([...forecasts(0.25, 1, 4), ...forecasts(1, 6, 6)])?.value).toBe(0);
  // 4 × |.25 − .75| + 6 × |1 − .5|, over 10.
  expect(calibrationError([...forecasts(0.25, 3, 4), ...forecasts(1, 3, 6)])?.value).toBe(0.5);
});

test("Two words is right only in the pair's direction, and real pairs are never random", async () => {
  const pairs = [..."abcdefgh"].map((word): Pair => [word, word + word]);
  const relation = { code: "1a" };
  const engine = {
    related: async (first: string, second: string) => ({
      relations: [{ relation, converse: first < "c", probability: 0.55 }],
      unrelated: second === first + first && first !== "h" ? 0.1 : 0.9,
    }),
  } as unknown as Engine;
  const named = await namePairs(engine, {}, pairs, [{ info: relation, pairs } as RelationExamples]);
  const figure = (measure: string) =>
    findEstimate([twoWordsTable([["m", named]])], "two-words", "m", measure)?.value;
  expect(["named", "related", "unrelated"].map(figure)).toEqual([6 / 8, 7 / 8, 1]);
  expect(figure("calibrationError")).toBeCloseTo(0.2);
});

const row = (model: string, group: string, measure: string, value: number, n = 80): ResultRow => ({
  model,
  group,
  n,
  values: { [measure]: { value, low: value * 0.9, high: value * 1.1 } },
});
const table = (id: string, ...rows: ResultRow[]) => ({ id, rows }) as ResultTable;

describe("claims", () => {
  const verdicts = (...tables: ResultTable[]) => judgeClaims(tables).map(verdictText);

  test.each([
    [5, "Holds for nearest too"],
    [20, "Holds"],
  ])("on far analogies, with nearest at rank %d: %s", (far, verdict) => {
    const rows = [
      row("bart-gen", "near", "medianRank", 6),
      row("bart-gen", "far", "medianRank", 5),
      row("nearest", "near", "medianRank", 8),
      row("nearest", "far", "medianRank", far),
    ];
    expect(verdicts(table("peterson-1a", ...rows))).toEqual([verdict]);
  });

  test("generate-and-test is judged for analogies and relations apart", () => {
    const first = (id: string, plain: number, tested: number) =>
      table(
        id,
        row("bart-gen", "All", "firstAnswer", plain),
        row("bart-gen-test", "All", "firstAnswer", tested),
      );
    expect(
      verdicts(first("peterson-1a", 0.01, 0.01), first("relations-training", 0.04, 0.33)).slice(1),
    ).toEqual(["Does not hold", "Holds"]);
  });
});

test("BERT's published rows are kept only where it was not rerun and the items are the same", () => {
  const sections = (...rows: ResultRow[]) => [
    { name: "", title: "", charts: [], tables: [table("vat", ...rows)] },
  ];
  const old = ["relata", "bert", "bert-rich"].map((model) => row(model, "All", "accuracy", 0.5));
  const earlier = { sections: sections(...old, row("bert", "Some", "accuracy", 0.5, 61)) };
  const fresh = [
    row("bert-rich", "All", "accuracy", 0.7),
    row("nearest", "Some", "accuracy", 0.7, 50),
  ];
  const [section] = withOutsideRows(sections(...fresh), earlier as unknown as Report);
  expect(section?.tables[0]?.rows).toEqual([...fresh, old[1]]);
});
