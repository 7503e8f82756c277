import fc from "fast-check";
import { expect, test } from "vitest";
import {
  correctionsIn,
  isCertain,
  replacing,
  withImported,
} from "../../../web/study/corrections.ts";
import { exportItems, importItems } from "../../../web/study/import-items.ts";
import { makeLists } from "../../../web/study/lists.ts";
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

test("subject and object are read as the sentence reads", async () => {
  expect(await read("subject,relation,object\nrobin,type of,bird\nigloo,made of,")).toEqual(
    await read("relation,first,second\ntype of,bird,robin\nmade of,igloo,"),
  );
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

test.each([
  [
    "a statement's word",
    "relation,first,second\n1a,bird,robbin",
    "relation,first,second\n1a,bird,robin",
  ],
  [
    "a sentence",
    "relation,first,sentence\n1a,bird,___ is an bird",
    "relation,first,sentence\n1a,bird,___ is a bird",
  ],
  ["a cue with no answer", "relation,first\n1a,furnature", "relation,first\n1a,furniture"],
  ["an option", "a,b,c,options\nhot,cold,up,down|skye", "a,b,c,options\nhot,cold,up,down|sky"],
])("a correction of %s is offered, and leaves the corrected table", async (_, wrong, right) => {
  const [before, after] = [(await read(wrong)).items, (await read(right)).items];
  const corrections = correctionsIn(before, after);
  expect(corrections.map(isCertain)).toEqual([false]);
  const items = withImported(before, after, corrections);
  expect(items).toEqual(after);
  expect(makeLists(items, 1)).toEqual(makeLists(before, 1));
});

test("other rows are no corrections, even with the same id", async () => {
  const of = async (row: string) => (await read(`id,relation,first,a,b,c\n${row}`)).items;
  expect(correctionsIn(await of(",1a,bird"), await of(",1a,tool"))).toEqual([]);
  expect(correctionsIn(await of("1,,,a,b,c"), await of("1,,,d,e,f"))).toEqual([]);
  expect(correctionsIn(await of("1,,,a,b,c"), await of("1,,,a,b,f")).map(isCertain)).toEqual([
    true,
  ]);
});

test("an edit finds its item wherever it now is, and never makes a duplicate", async () => {
  const { items } = await read("a,b,c\na,b,one\na,b,two\na,b,three");
  const [one, two, three] = [items.slice(0, 1), items.slice(1, 2), items.slice(2)];
  expect(replacing([...two, ...three], two[0], one)).toEqual([...one, ...three]);
  expect(replacing(three, two[0], one)).toEqual([...three, ...one]);
  expect(replacing(items, two[0], [])).toEqual([...one, ...three]);
  expect(() => replacing(items, undefined, two)).toThrow("already");
});

test("a spreadsheet cannot take a study's ID for a number", () => {
  expect(simulation1b().id).toMatch(/^s/);
});
