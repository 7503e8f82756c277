import fc from "fast-check";
import { expect, test } from "vitest";
import { type Item, readItems, roles, writeItems } from "../../../web/tables/items.ts";

const word = fc.stringMatching(/^[a-zé=@-][a-z ,;"'-]{0,6}[a-z]$/);
const pair = fc.tuple(word, word).map((words) => words.join(":"));
const kind = <Kind extends string>(name: Kind) => fc.constant(name);
const plain = { noNullPrototype: true };

const questions = fc.oneof(
  fc.record({
    prompt: fc.record({ kind: kind("analogy"), a: word, b: word, c: word }),
    options: fc.array(word),
  }),
  fc.record({
    prompt: fc.record({ kind: kind("pair"), a: word, b: word }),
    options: fc.array(pair, { minLength: 1 }),
  }),
  fc.record({
    prompt: fc.record({
      kind: kind("relation"),
      relation: word,
      cue: word,
      missing: fc.constantFrom("first", "second"),
    }),
    options: fc.array(word),
  }),
);
const labels = fc.record(
  {
    answers: fc.array(word),
    extra: fc.dictionary(fc.constantFrom("Source", "my note", "constructor"), word, plain),
    id: word,
    hint: word,
    role: fc.constantFrom(...roles),
  },
  { requiredKeys: ["answers", "extra"], ...plain },
);
const items = fc
  .tuple(questions, labels)
  .map(([question, rest]): Item => ({ ...question, ...rest }));

test("items of all kinds survive being written and read", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(items, { minLength: 1 }), async (list) => {
      expect(await readItems(writeItems(list))).toEqual(
        list.map((item, at) => ({ line: at + 2, item })),
      );
    }),
  );
});

test("a question mark or a blank line marks the missing word", async () => {
  const rows = await readItems("relation,first,second\n1a,?,robin\n1a,bird,___");
  expect(rows).toMatchObject([
    { item: { prompt: { cue: "robin", missing: "first" } } },
    { item: { prompt: { cue: "bird", missing: "second" } } },
  ]);
});

test.each([
  ["a,b,c\nsedan,,robin", "column b is empty"],
  ["a,b,c,options\nsedan,car,,bird|nest", "column c is empty"],
  ["relation,first,second\n1a,bird,robin", "must be left empty"],
  ["relation,first,second\n1a,,", "both empty"],
  ["a,b,c,role\nsedan,car,robin,warm-up", 'the role "warm-up"'],
])("%j names its fault and its row", async (text, fault) => {
  const [row] = await readItems(text);
  expect(row).toMatchObject({ line: 2, error: expect.stringMatching(`^Row 2: .*${fault}`) });
});
