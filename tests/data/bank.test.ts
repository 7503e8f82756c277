// The puzzle bank against the published data sets that the models learn from.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { diskFolder } from "../../web/cli/data-folder.ts";
import { readCompletions } from "../../web/datasets/peterson.ts";
import { readSemeval } from "../../web/datasets/semeval.ts";
import { among } from "../../web/engine/teaching/withholding.ts";
import type { Pair } from "../../web/engine/types.ts";
import { bankPairs } from "../../web/puzzle/bank.ts";
import { dataPath } from "./support.ts";

const data = diskFolder(dataPath);
const bank = await bankPairs(readFileSync("models/bank/puzzles.csv"));

test("no answer pair of the bank is in SemEval", async () => {
  const pairs = (await readSemeval(data)).flatMap(({ rated }) => rated.map(({ pair }) => pair));
  expect(pairs.length).toBeGreaterThan(3000);
  expect(bank.filter(among(pairs))).toEqual([]);
});

test("none is a prompt or any person's response in Peterson 1c", async () => {
  const pairs = (await readCompletions(data, "1c")).flatMap(({ a, b, c, responses }): Pair[] => [
    [a, b],
    ...responses.map(({ text }): Pair => [c, text]),
  ]);
  expect(pairs.length).toBeGreaterThan(3000);
  expect(bank.filter(among(pairs))).toEqual([]);
});
