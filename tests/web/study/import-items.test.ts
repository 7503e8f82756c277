import fc from "fast-check";
import { expect, test } from "vitest";
import { exportItems, importItems, withImported } from "../../../web/study/import-items.ts";
import { simulation1b } from "../../../web/study/template.ts";
import { sentenceOf } from "./sentences.ts";

const read = (table: string) => importItems(table, sentenceOf);

test("a row with both words becomes a statement's two problems, worded as the relation is named", async () => {
  const { items, errors } = await read("relation,first,second,id\ntype of,bird,robin,s1");
  expect(errors).toEqual([]);
  expect(items.map(({ sentence, answers, id }) => [sentence, answers, id])).toEqual([
    ["___ is a type of bird", ["robin"], "s1-second"],
    ["robin is a type of ___", ["bird"], "s1-first"],
  ]);
  expect(items[0]?.statement).toBe("bird:robin (type of)");
  expect(items[1]?.statement).toBe(items[0]?.statement);
});

test("a relation of one's own needs only a sentence, in any language", async () => {
  const { items } = await read(
    "relation;first;second;Sentence\n種類;鳥;;{second}は{first}の一種です",
  );
  expect(items[0]?.sentence).toBe("___は鳥の一種です");
});

test("bad rows are named and the others are kept", async () => {
  const { items, errors } = await read(
    [
      "relation,first,second,sentence,role,answer,options",
      "1a,bird,,,,,",
      "zzzz,bird,,,,,",
      "1a,bird,,No blank here,,,",
      "1a,bird,,,check,,",
      "1a,bird,,,,robin,oak|elm",
      "1a,,,,,,",
    ].join("\n"),
  );
  expect(items).toHaveLength(1);
  expect(errors).toEqual(
    [
      /^Row 3: .*zzzz.*"sentence" column/,
      /^Row 4: .*no blank/,
      /^Row 5: .*needs an answer/,
      /^Row 6: .*not among/,
      /^Row 7: .*both empty/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test("exported items import unchanged", async () => {
  const { items } = simulation1b();
  expect((await read(exportItems(items))).items).toEqual(items);
  const word = fc.stringMatching(/^[a-zé語=+@][a-z,;"\n ]{0,6}[a-z]$/);
  await fc.assert(
    fc.asyncProperty(word, word, word, async (a, b, c) => {
      const item = {
        prompt: { kind: "analogy" as const, a, b, c },
        kind: "typed" as const,
        role: "test" as const,
        options: [],
        answers: [a],
        extra: { note: b },
      };
      expect((await read(exportItems([item]))).items).toEqual([item]);
    }),
  );
});

test("a repeated row is named, and a corrected table updates its items without doubling them", async () => {
  const first = await read("a,b,c,answer\nsedan,car,oak,tre\nhot,,up,down\nsedan,car,oak,tree");
  expect(first.errors[1]).toMatch(/^Row 4: .* is in row 2 already/);
  const second = await read("a,b,c,answer\nhot,cold,up,down\nsedan,car,oak,tree");
  expect(withImported(first.items, second.items).map(({ answers }) => answers)).toEqual([
    ["tree"],
    ["down"],
  ]);
});

test("a spreadsheet cannot take a study's ID for a number", () => {
  expect(simulation1b().id).toMatch(/^s/);
});
