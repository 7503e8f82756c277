import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sourcesFolder } from "../../../web/cli/data-folder.ts";
import {
  readAnalogies,
  readChoices,
  readGroups,
  readPairs,
  readRelationInfos,
} from "../../../web/datasets/sources.ts";
import { phraseOf } from "../../../web/engine/asking/sentences.ts";
import { among } from "../../../web/engine/teaching/withholding.ts";
import type { Pair } from "../../../web/engine/types.ts";
import {
  bankPairs,
  categoriesOf,
  drawRound,
  filterBank,
  levels,
  readBank,
} from "../../../web/puzzle/bank.ts";
import { questionText } from "../../../web/puzzle/set.ts";

const csv = readFileSync("models/bank/puzzles.csv");
const bank = await readBank(csv);
const relations = await readRelationInfos(sourcesFolder);

test("holds 300 different puzzles, at every level of all ten categories", () => {
  expect(new Set(bank.map(({ puzzle }) => questionText(puzzle))).size).toBe(bank.length);
  expect(new Set(bank.map(({ id }) => id)).size).toBe(bank.length);
  expect(bank.length).toBeGreaterThanOrEqual(300);
  const ten = new Set(relations.flatMap((r) => (r.source === "semeval" ? r.category : [])));
  expect(new Set(categoriesOf(bank))).toEqual(ten);
  for (const category of ten) {
    for (const level of levels) {
      expect(filterBank(bank, { category, level }).length, category).toBeGreaterThanOrEqual(5);
    }
  }
});

test("no answer pair is in the training sources, in either order", async () => {
  const listed = ["pairs.csv", "negatives.csv"].map((file) => readPairs(sourcesFolder, file));
  const trained: Pair[] = [
    ...(await Promise.all(listed)).flat().map(({ pair }) => pair),
    ...(await readGroups(sourcesFolder)).flatMap(({ pairs }) => pairs),
    ...(await readChoices(sourcesFolder, "training")).flat(),
    ...(await readAnalogies(sourcesFolder, "training")).flatMap(
      ({ a, b, c, responses }): Pair[] => [[a, b], ...responses.map(({ text }): Pair => [c, text])],
    ),
  ];
  expect(trained.length).toBeGreaterThan(5000);
  expect((await bankPairs(csv)).filter(among(trained))).toEqual([]);
});

test("relations are worded as the pack words them", () => {
  const phrases = relations.flatMap((relation) =>
    [false, true].map((converse) => phraseOf({ relation, converse })),
  );
  for (const { prompt, link, options } of bank.map(({ puzzle }) => puzzle)) {
    if (prompt.kind === "name") expect(phrases).toEqual(expect.arrayContaining(options));
    if (prompt.kind !== "relation") continue;
    const relation = relations.find(({ code }) => code === prompt.relation);
    expect(link).toBe(relation && phraseOf({ relation, converse: prompt.missing === "first" }));
  }
});

test("a round is ten different puzzles from near to far, the same for the same seed", () => {
  const round = drawRound(bank, 7);
  const climbed = round.map((puzzle) => bank.find((entry) => entry.puzzle === puzzle)?.level[0]);
  expect(climbed.join("")).toBe("nnnnmmmfff");
  expect(new Set(round).size).toBe(10);
  expect(drawRound(bank, 7)).toEqual(round);
  expect(drawRound(bank, 8)).not.toEqual(round);
});
