import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readPredictions } from "../../../web/predictions/predictions.ts";
import { writeQuestions } from "../../../web/predictions/questions.ts";
import { judgeClaims } from "../../../web/reproduce/claims.ts";
import { reportHtml } from "../../../web/reproduce/html.ts";
import { readReport, tablesOf } from "../../../web/reproduce/report.ts";
import { bytes, outsideModel, predictionsText } from "../analysis/support.ts";

const sample = (name: string): string => readFileSync(`tests/fixtures/formats/${name}`, "utf8");
const analogy = { kind: "analogy", a: "sedan", b: "car", c: "robin" } as const;
const relation = { kind: "relation", relation: "1a", cue: "robin", missing: "first" } as const;
const { kind: _, ...words } = analogy;

describe("predictions", () => {
  test("the saved sample opens", async () => {
    const model = readPredictions(bytes(sample("predictions-1.jsonl")));
    expect(model.name).toBe("sample");
    expect(await model.complete(analogy, ["nest", "zebra"], ["bird", "egg"])).toEqual({
      first: { text: "bird" },
      rank: 37,
      amongRivals: 2,
    });
    expect((await model.complete(relation, ["bird"]))?.rank).toBe(2);
    expect(await model.complete({ ...relation, missing: "second" }, ["bird"])).toBeUndefined();
  });

  test("give back any ranks, whatever the line endings", async () => {
    const word = fc.oneof(fc.stringMatching(/^[a-z]{1,8}$/), fc.constant("constructor"));
    const ranks = fc.uniqueArray(fc.tuple(word, fc.integer({ min: 1, max: 1e6 })), {
      selector: ([text]) => text,
    });
    await fc.assert(
      fc.asyncProperty(ranks, fc.constantFrom("\n", "\r\n", "\n\n"), async (entries, ending) => {
        const text = predictionsText("m", [
          { ...words, answers: [], ranks: Object.fromEntries(entries) },
        ]);
        const model = readPredictions(bytes(`\uFEFF${text.replaceAll("\n", ending)}`));
        for (const [text, rank] of entries) {
          expect((await model.complete(analogy, [text]))?.rank).toBe(rank);
        }
      }),
    );
  });

  test("lines for one question add up", async () => {
    const model = outsideModel("m", [
      { ...words, answers: ["x", "y"], ranks: { x: 1 } },
      { ...words, answers: ["z"], ranks: { y: 7 } },
    ]);
    expect(await model.score(analogy, ["x", "y"])).toEqual([-1, -7]);
  });

  test.each([
    ['{"format":"relata-predictions","version":2,"model":"m"}', /newer Relata/],
    [JSON.stringify(words), /Line 1: a predictions file starts with/],
    [predictionsText("m", []), /no predictions/],
    [predictionsText("m", [words]), /Line 2: "answers" is missing/],
    [
      predictionsText("m", [{ ...words, answers: [], ranks: { bird: 0.3 } }]),
      /Line 2: "ranks" is wrong/,
    ],
    [
      predictionsText("m", [{ relation: "1a", answers: [] }]),
      /Line 2: first and second are both empty/,
    ],
    [`${predictionsText("m", [])}\n{"a":`, /Line 2: it is not one complete JSON object/],
  ])("refuses %s", (text, message) => {
    expect(() => readPredictions(bytes(text))).toThrow(message);
  });
});

test("questions are written as in the saved sample", () => {
  const text = writeQuestions([
    { prompt: analogy, words: ["bird", "nest"] },
    {
      prompt: relation,
      sentence: "robin is a kind of ___",
      examples: ["oak is a kind of tree"],
      words: ["bird"],
    },
  ]);
  expect(text).toBe(sample("questions-1.jsonl"));
});

describe("results", () => {
  const report = readReport(sample("results-1.json"));

  test("the saved sample gives a report that fetches nothing", () => {
    const html = reportHtml(report);
    expect(html).toContain("<td>4 [2, 6]</td>");
    expect(html).toContain("<svg");
    expect(html).not.toMatch(/<script|<link|src=|url\(|NaN/);
  });

  test("a newer version is refused", () => {
    expect(() => readReport(JSON.stringify({ ...report, version: 2 }))).toThrow(/newer Relata/);
  });

  test("claims are judged by their intervals, and only where there are figures", () => {
    expect(
      judgeClaims(tablesOf(report.sections)).map(({ claim, verdict }) => [claim, verdict]),
    ).toEqual([
      ["BART-Gen completes relations better than BERT", "Unclear"],
      ["Examples in the input improve BERT", "Does not hold"],
      ["BART-Gen beats input-rich BERT too", "Holds"],
    ]);
  });
});
