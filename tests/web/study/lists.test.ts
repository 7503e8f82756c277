import fc from "fast-check";
import { expect, test } from "vitest";
import { importItems } from "../../../web/study/import-items.ts";
import { makeLists } from "../../../web/study/lists.ts";
import { publish } from "../../../web/study/publish.ts";
import { orderQuestions } from "../../../web/study/session.ts";
import type { StudyItem } from "../../../web/study/study.ts";
import { simulation1b } from "../../../web/study/template.ts";
import { smallStudy } from "./helpers.ts";
import { sentenceOf } from "./sentences.ts";

const item = (statement: string, c: string): StudyItem => ({
  prompt: { kind: "analogy", a: "a", b: "b", c },
  ...{ kind: "typed", role: "test", options: [], answers: [], extra: {}, statement },
});

test("a list holds one problem of a statement at most, and its problems are asked equally often", () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 3, maxLength: 20 });
  fc.assert(
    fc.property(sizes, fc.integer({ min: 1, max: 3 }), (sizes, parts) => {
      const items = sizes.flatMap((size, s) =>
        Array.from({ length: size }, (_, p) => item(`s${s}`, `${s}.${p}`)),
      );
      const lists = makeLists(items, parts);
      for (const list of lists) {
        expect(new Set(list.map((index) => items[index]?.statement)).size).toBe(list.length);
        expect(Math.abs(list.length - sizes.length / parts)).toBeLessThan(1);
      }
      for (const [index, { statement }] of items.entries()) {
        const size = items.filter((other) => other.statement === statement).length;
        expect(lists.filter((list) => list.includes(index)).length).toBe(
          lists.length / parts / size,
        );
      }
    }),
  );
});

test("two halves are kept apart even when nothing labels them as one statement", () => {
  expect(makeLists(smallStudy().items, 1)).toEqual([
    [1, 3, 4],
    [0, 2, 4],
  ]);
});

test("the template has Simulation 1b's design, with directions balanced in each category", () => {
  const { items, parts } = simulation1b();
  const tests = items.filter(({ role }) => role === "test");
  expect(tests).toHaveLength(32);
  expect(
    new Set(tests.map(({ prompt }) => prompt.kind === "relation" && prompt.relation)).size,
  ).toBe(16);
  const lists = makeLists(items, parts);
  expect(lists).toHaveLength(2);
  for (const list of lists) {
    const own = list.flatMap((index) => items[index] ?? []).filter(({ role }) => role === "test");
    expect(new Set(own.map(({ statement }) => statement)).size).toBe(16);
    const cells = own.map(
      ({ category, prompt }) => `${category} ${prompt.kind === "relation" && prompt.missing}`,
    );
    expect([...new Set(cells)].map((cell) => cells.filter((each) => each === cell).length)).toEqual(
      Array(8).fill(2),
    );
  }
});

test("a seed fixes the order, practice comes first, and every item leads about equally often", async () => {
  const plan = await publish(simulation1b());
  expect(orderQuestions(plan, 1, 7)).toEqual(orderQuestions(plan, 1, 7));
  const leads = new Map<string, number>();
  for (let seed = 0; seed < 3400; seed++) {
    const [practice, lead] = orderQuestions(plan, 1, seed);
    expect(practice?.role).toBe("practice");
    leads.set(lead?.text ?? "", (leads.get(lead?.text ?? "") ?? 0) + 1);
  }
  // 17 items: 200 each, with a standard deviation of 14.
  expect(leads.size).toBe(17);
  for (const count of leads.values()) expect(Math.abs(count - 200)).toBeLessThan(55);
});

test("impossible designs are refused by name", () => {
  expect(() => makeLists(smallStudy().items, 4)).toThrow(
    "3 statements cannot be divided into 4 parts",
  );
  const many = Array.from({ length: 121 }, (_, index) => item("one", `${index}`));
  expect(() => makeLists(many, 1)).toThrow("more than 120 lists");
});

const imported = async (rows: string) =>
  (await importItems(`relation,first,second,answer,statement\n${rows}`, sentenceOf)).items;

test.each([
  ["the relation has two names", "1a,tool,,hammer\ntype of,,hammer,tool"],
  ["its name has two spellings", "Type of,tool,,hammer\ntype of,,Hammer,tool"],
  ["both ask in the same direction", "4a,hot,,cold\n4a,cold,,hot"],
])("two halves are kept apart when %s", async (_, rows) => {
  expect(makeLists(await imported(rows), 1)).toEqual([[0], [1]]);
});

test("the same words in two relations are two statements", async () => {
  expect(makeLists(await imported("1a,bird,robin\n2a,bird,robin"), 1)).toHaveLength(2);
});

test("halves that are labelled as two statements stop the study", async () => {
  const study = async (label: string) =>
    smallStudy({ items: await imported(`1a,tool,,hammer,s1\n1a,,hammer,tool,${label}`) });
  await expect(publish(await study("s2"))).rejects.toThrow("give away each other’s answers");
  expect((await publish(await study("S1"))).lists).toEqual([[0], [1]]);
});
