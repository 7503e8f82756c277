import fc from "fast-check";
import { expect, test } from "vitest";
import { inOwnOrder, itemSpec, parseItem, readItems } from "../../../web/tables/items.ts";
import { NoHeader, readTable } from "../../../web/tables/read.ts";
import { parsePairLines, readTaught } from "../../../web/tables/taught.ts";
import { readWorld } from "../../../web/tables/world.ts";

const settings = { seed: 15, numRuns: 30 };
const word = fc.stringMatching(/^[b-hé][aeiou][k-nqz]{3,6}$/);
const rowsOf = (width: number) =>
  fc
    .uniqueArray(word, { minLength: 3 * width, maxLength: 12 * width })
    .map((words) =>
      Array.from({ length: Math.floor(words.length / width) }, (_, at) =>
        words.slice(at * width, (at + 1) * width),
      ),
    );
const lines = (rows: unknown[][], separator: string) =>
  rows.map((row) => row.join(separator)).join("\n");
const itemsOf = async (text: string) =>
  (await readItems(text, { name: "lists/young.txt" })).map((row) =>
    "item" in row ? row.item : row.error,
  );
const taughtOf = (text: string, options = {}) =>
  readTaught(Buffer.from(text), { name: "lists/young.txt", ...options });

test("analogies read the same in every form", async () => {
  await fc.assert(
    fc.asyncProperty(rowsOf(4), fc.constantFrom(",", "\t", ";", " "), async (rows, separator) => {
      const expected = rows.map(([a, b, c, d]) => ({ prompt: { a, b, c }, answers: [d] }));
      const json = rows.map(([a, b, c, d]) => ({ a, b, c, d }));
      const headers = [
        "A B C D",
        "word1 word2 word3 word4",
        "a a* b b*",
        "term_a term_b term_c key",
      ];
      for (const text of [
        lines(rows, separator),
        `: kinds\n${lines(rows, separator)}`,
        JSON.stringify(json, null, 1),
        JSON.stringify(
          Object.fromEntries(
            [..."abcd"].map((name, at) => [name, { ...rows.map((row) => row[at]) }]),
          ),
        ),
        ...headers.map((header) => lines([header.split(" "), ...rows], separator)),
      ]) {
        expect(await itemsOf(text)).toMatchObject(expected);
      }
    }),
    settings,
  );
});

test("options read the same from a list, from columns of their own and from JSON lines", async () => {
  await fc.assert(
    fc.asyncProperty(rowsOf(6), async (rows) => {
      const expected = rows.map((row) => ({ options: row.slice(3), answers: [row[3]] }));
      for (const text of [
        `a,b,c,d,Foil 1,Foil 2\n${lines(rows, ",")}`,
        `a,b,c,d,D',distractor\n${lines(rows, ",")}`,
        `answer,a,b,c,option_a,option_b,option_c\n${lines(
          rows.map((row) => ["A", ...row]),
          ",",
        )}`,
      ]) {
        expect(await itemsOf(text)).toMatchObject(expected);
      }
      const json = rows.map(([a, b, ...c]) => [
        JSON.stringify({ stem: [a, b], choice: [c.slice(0, 2), c.slice(2)], answer: 1 }),
      ]);
      expect(await itemsOf(lines(json, ""))).toMatchObject(
        rows.map(([a, b, , , x, y]) => ({
          prompt: { kind: "pair", a, b },
          answers: [`${x}:${y}`],
        })),
      );
    }),
    settings,
  );
});

test("a relation's pairs read the same in every form, as examples and as facts", async () => {
  await fc.assert(
    fc.asyncProperty(rowsOf(2), fc.constantFrom(",", "\t", " "), async (pairs, separator) => {
      const triples = pairs.map(([x, y]) => [x, "young", y]);
      for (const text of [
        lines(pairs, separator),
        lines(triples, separator),
        lines(
          pairs.map((pair) => ["young", ...pair]),
          separator,
        ),
        lines([["head", "relation", "tail"], ...triples], separator),
        lines([["Item", "Relation", "Attribute"], ...triples], separator),
        `# Facts, of a kind\n\n${pairs.map(([x, y]) => `young(${x}, ${y})`).join("\n")}`,
      ]) {
        expect(await taughtOf(text)).toMatchObject([{ name: "young", pairs }]);
        const facts = await readWorld(text, { name: "young.txt" }).catch(({ message }) => message);
        if (typeof facts === "string") expect(facts).toContain("misspel");
        else
          expect(facts.map(({ subject, relation, object }) => [subject, relation, object])).toEqual(
            triples,
          );
      }
    }),
    settings,
  );
});

test("BATS's files give items with every answer, and examples with the first", async () => {
  const text = "cat\tkitten/kitty\ncow\tcalf\nspeed\tkm/h\n";
  expect((await itemsOf(text)).slice(0, 2)).toMatchObject([
    {
      prompt: { a: "speed", b: "km/h", c: "cat" },
      answers: ["kitten", "kitty"],
      category: "young",
    },
    { prompt: { a: "cat", b: "kitten", c: "cow" } },
  ]);
  expect((await taughtOf(text))[0]?.pairs.join(" ")).toBe("cat,kitten cow,calf speed,km/h");
});

test("sections give relations of distinct pairs, and a long one is sampled and says so", async () => {
  const many = Array.from({ length: 1000 }, (_, at) => `p${"q".repeat(at % 9)}${at}x r s t`);
  const text = `: few\ncat kitten cow calf\ncow calf dog puppy\n: many\n${many.join("\n")}`;
  let notes: string[] = [];
  const read = await taughtOf(text, {
    onRead: (reading: { notes: string[] }) => (notes = reading.notes),
  });
  expect(read.map(({ name, pairs }) => [name, pairs.length])).toEqual([
    ["few", 3],
    ["many", 500],
  ]);
  expect(notes).toContain("“many” has 1,001 pairs. Took an even sample of 500.");
});

test.each([
  "cue1,cue2,probe,solution",
  "Source,Target,X,Y",
  "Eins,Zwei,Drei,Vier",
  "leftWord,rightWord,thirdWord,goal",
])("the unknown header %j is asked about, and not taken for an item", (header) =>
  expect(itemsOf(`${header}\nsedan,car,robin,bird`)).rejects.toThrow(NoHeader),
);

test("subject and object follow the sentence, whichever way the relation is kept", async () => {
  const { rows } = await readTable(
    "subject,relation,object\nrobin,is a type of,\n?,lives in,hive",
    itemSpec,
  );
  expect(
    rows.map((row) => parseItem(inOwnOrder(row, (name) => name === "is a type of"))),
  ).toMatchObject([
    { item: { prompt: { cue: "robin", missing: "first" }, extra: {} } },
    { item: { prompt: { cue: "hive", missing: "first" } } },
  ]);
});

test("typed pairs may be numbered, bulleted or joined by a hyphen", () => {
  const typed = "1. cow-calf\n2) x-ray - bone\n• Jane Austen\n- bee: hive\n1. : first\n3.5 half";
  expect(parsePairLines(typed).join(" ")).toBe(
    "cow,calf x-ray,bone Jane,Austen bee,hive 1.,first 3.5,half",
  );
});

test.each([
  "a,b,c,target,foil\nhand,glove,foot,sock,toe",
  "a,b,c,correct,foil\nhand,glove,foot,sock,toe",
  "a,b,c,option_a,option_b,answer\nhand,glove,foot,sock,toe,a",
  `a,b,c,options,answer\nhand,glove,foot,"['sock', 'toe']",sock`,
])("%j has its key and options", async (text) => {
  expect(await itemsOf(text)).toMatchObject([{ options: ["sock", "toe"], answers: ["sock"] }]);
});

test("a number stands for an option only in the form that counts them from 0", async () => {
  const line = (answer: unknown) =>
    JSON.stringify({ stem: ["a", "b"], choices: [["c", "d"]], answer });
  expect(await itemsOf(`${line("0")}\n${line(5)}`)).toMatchObject([
    { answers: ["c:d"] },
    expect.stringContaining("Row 2: its answer “5” is not among its options"),
  ]);
});

test("the first analogy of a section is no header, whatever its case", async () => {
  const text = ": capitals\nAthens Greece Oslo Norway\n: family\nboy girl son daughter";
  expect(await itemsOf(text)).toMatchObject([{ category: "capitals" }, { category: "family" }]);
});

test("colons join words, and are no column", async () => {
  expect(await itemsOf("hand : glove :: foot : sock\nice cream:cone::tea:?")).toMatchObject([
    { prompt: { a: "hand", b: "glove", c: "foot" }, answers: ["sock"] },
    { prompt: { a: "ice cream", b: "cone", c: "tea" }, answers: [] },
  ]);
  for (const text of ["cow : calf\ncat : kitten", '"cow:calf"\n"cat:kitten"']) {
    expect(await taughtOf(text)).toMatchObject([
      {
        name: "young",
        pairs: [
          ["cow", "calf"],
          ["cat", "kitten"],
        ],
      },
    ]);
  }
});
