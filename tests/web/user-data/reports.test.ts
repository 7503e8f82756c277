// What goes wrong for users of other word-vector software, and gensim's own files and answers.

import { expect, test } from "vitest";
import { readingNotes } from "../../../web/engine/asking/records.ts";
import type { Model } from "../../../web/engine/types.ts";
import { binaryFile, fixture, packed, type Rows, textFile } from "./support.ts";

type Answers = { question: [string, string, string] } & Record<Model, [string, number][]>;
const gensim: { words: string[]; answers: Answers[] } = JSON.parse(`${fixture("answers.json")}`);
const royal = { kind: "analogy", a: "man", b: "king", c: "woman" } as const;

test("every file that gensim wrote gives the same pack, to the bit", async () => {
  const first = await packed(fixture("word2vec.bin"));
  expect(first.words).toEqual(gensim.words);
  for (const name of ["word2vec.bin.gz", "word2vec.txt", "word2vec.txt.gz", "glove.txt"]) {
    expect((await packed(fixture(name))).hash, name).toBe(first.hash);
  }
});

test.each(["3cosadd", "3cosmul", "nearest"] as const)("%s answers as gensim", async (model) => {
  const { engine } = await packed(fixture("word2vec.bin"));
  for (const { question, ...answers } of gensim.answers) {
    const [a, b, c] = question;
    // gensim's neighbours of C may include A and B.
    const expected = answers[model].filter(([word]) => word !== a && word !== b);
    const result = await engine.ask(
      { kind: "analogy", a, b, c },
      { model, unfiltered: true, top: expected.length },
    );
    expect(result.answers).toEqual(
      expected.map(([text, score]) => ({ text, score: expect.closeTo(score, 4) })),
    );
  }
});

test("a GloVe file has no header, so its dimension is inferred", async () => {
  const { words, notes } = await packed("1990 0.5 0.25 1\n7 1 2 3\ncat 3 2 1\n");
  expect(words).toEqual(["1990", "7", "cat"]);
  expect(notes).toContain("3 dimensions (GloVe text)");
});

test("words may hold spaces", async () => {
  const spaced = ["route 66", "new york", ". . .", "web 2.0", "los ang", "at name@x.org", "cat"];
  const rows: Rows = spaced.map((word, at) => [word, [0.125, -0.375, 0.5625, at + 0.3125]]);
  for (const file of [textFile(rows), textFile(rows, false)]) {
    expect((await packed(file)).words).toEqual(spaced);
  }
  const long: Rows = spaced.map((word, at) => [
    word,
    Array.from({ length: 50 }, (_, i) => Math.sin(1 + i + 50 * at)),
  ]);
  expect((await packed(binaryFile(long, ""))).hash).toBe((await packed(textFile(long))).hash);
});

test("a word that ends inside a character is repaired and counted", async () => {
  const { words, notes } = await packed(
    binaryFile([
      [Buffer.from("中文").subarray(0, 5), [1, 2]],
      ["北京", [2, 1]],
    ]),
  );
  expect(words).toEqual(["中\uFFFD", "北京"]);
  expect(notes).toContain("1 word had invalid UTF-8");
});

test("a file one row short gives both counts, and its complete rows can be kept", async () => {
  const short = `${fixture("word2vec.txt")}`.replace("40 20", "41 20");
  await expect(packed(short)).rejects.toThrow("expected 41 rows, found 40 complete rows");
  const { words, notes } = await packed(short, { skipBad: true });
  expect(words).toEqual(gensim.words);
  expect(notes).toContain("expected 41 rows");
});

test("the exact spelling comes first, and a case fallback names the entry used", async () => {
  const { engine } = await packed(fixture("word2vec.bin"));
  expect((await engine.read("france")).entries).toEqual(["france"]);
  expect((await engine.read("France")).entries).toEqual(["France"]);
  expect(readingNotes([await engine.read("FRANCE"), await engine.read("new york")])).toEqual([
    "“FRANCE” was read as “France”.",
    "“new york” was read as “New_York”.",
  ]);
});

test("a case fallback keeps the accents, however they are encoded", async () => {
  const { engine } = await packed("si 1 2\nsí 2 1\n");
  for (const typed of ["Sí", "si\u0301"])
    expect((await engine.read(typed)).entries).toEqual(["sí"]);
});

test("a question's own words are left out, unless they are asked for", async () => {
  const { engine } = await packed("man 1 0 0\nking 1 2 0\nwoman 1 0 0.1\nqueen 1 2 1\n");
  const plain = await engine.ask(royal);
  expect(plain.answers.map(({ text }) => text)).toEqual(["queen"]);
  expect(plain.settings.includeQuery).toBe(false);
  expect((await engine.ask(royal, { includeQuery: true })).answers[0]?.text).toBe("king");
});

test.each([true, false])("scores are cosines at any length (exact: %s)", async (fullPrecision) => {
  const ask = async (scale: (row: number) => number) => {
    const rows: Rows = ["man", "king", "woman", "queen", "cat"].map((word, row) => [
      word,
      Array.from({ length: 64 }, (_, i) => scale(row) * (1 + Math.sin(i * (row + 1)))),
    ]);
    const { engine } = await packed(binaryFile(rows), { fullPrecision });
    return (await engine.ask(royal)).answers;
  };
  const [even, uneven] = [await ask(() => 1), await ask((row) => 2 ** (9 * row - 18))];
  expect(uneven).toEqual(even.map(({ text, score }) => ({ text, score: expect.closeTo(score) })));
  for (const { score } of uneven) expect(Math.abs(score)).toBeLessThanOrEqual(1);
});
