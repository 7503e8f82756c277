import fc from "fast-check";
import { expect, test } from "vitest";
import { onePerson } from "../../../web/analysis/ceiling.ts";
import { defaultChoices } from "../../../web/analysis/choices.ts";
import { compare, comparisonQuestions, people } from "../../../web/analysis/compare.ts";
import type { AnsweredItem } from "../../../web/analysis/types.ts";
import { commonest, sortedCounts } from "../../../web/predictions/counts.ts";
import { findEstimate } from "../../../web/reproduce/report.ts";
import { analysisOf, outsideModel } from "./support.ts";

const table = `relation,first,second,statement,category,response,count
1a,,robin,s1,Kinds,bird,9
1a,,robin,s1,Kinds,animal,1
1a,bird,,s1,Kinds,eagle,4
1a,bird,,s1,Kinds,robin,4
1a,bird,,s1,Kinds,animal,2
2g,bread,,s2,Parts,flour,6
2g,bread,,s2,Parts,flours,1
2g,,flour,s2,Parts,bread,3
2g,,flour,s2,Parts,cake,2`;

async function itemsOf(text: string, acceptMerges = false): Promise<AnsweredItem[]> {
  return (await analysisOf({ "t.csv": text })).summarise({ ...defaultChoices, acceptMerges }).items;
}

const lines = [
  { relation: "1a", second: "robin", answers: ["robin", "Bird", "animal"] },
  { relation: "1a", first: "bird", answers: ["wing", "animal", "robin"], ranks: { eagle: 50 } },
  { relation: "2g", first: "bread", answers: ["flours"], ranks: { flour: 40, cake: 40 } },
  { relation: "2g", second: "flour", answers: ["cake"] },
];
const model = outsideModel("m", lines);

test("ranks the commonest response among all responses, as worked out by hand", async () => {
  const { outcomes, agreement, asymmetry } = await compare(await itemsOf(table), [model]);
  expect(outcomes[0]?.[1]).toMatchObject([
    { rank: 1, first: 1 }, // The cue is no answer, and case does not matter.
    { rank: 2, first: 0, topTen: true }, // The better of two commonest; "wing" is not in the pool.
    { rank: 2.5, first: 0, topTen: false }, // Behind "flours", and level with "cake".
    { covered: false, first: 0 },
  ]);
  const value = (id: string, measure: string, group?: string) =>
    findEstimate([agreement, asymmetry], id, "m", measure, group)?.value;
  expect(value("agreement", "medianRank")).toBe(2.25);
  expect(value("agreement", "firstAnswer")).toBe(0.25);
  expect(value("agreement", "coverage")).toBe(0.75);
  expect(value("agreement", "medianRank", "Kinds")).toBe(1.5);
  expect(value("agreement", "medianRank", "Parts")).toBeNull();
  expect(value("asymmetry", "asymmetryAgreement")).toBe(1);
});

test("a model that finds the other problem easier disagrees, and an even one counts half", async () => {
  const contrary = outsideModel("m", [
    { relation: "1a", second: "robin", answers: ["animal", "bird"] },
    { relation: "1a", first: "bird", answers: ["eagle"] },
    { relation: "2g", first: "bread", answers: ["flour"] },
    { relation: "2g", second: "flour", answers: ["bread"] },
  ]);
  const { asymmetry } = await compare(await itemsOf(table), [contrary]);
  expect(findEstimate([asymmetry], "asymmetry", "m", "asymmetryAgreement")?.value).toBe(0.25);
});

test("a merged form is a hit for the model too", async () => {
  const { outcomes } = await compare(await itemsOf(table, true), [model]);
  expect(outcomes[0]?.[1][2]).toMatchObject({ rank: 1, first: 1 });
});

test("items that a model was not asked are named and left out", async () => {
  const { agreement, notes } = await compare(await itemsOf(table), [
    outsideModel("m", lines.slice(0, 1)),
  ]);
  expect(agreement.rows[0]).toMatchObject({ model: "m", n: 1 });
  expect(notes.join()).toMatch(/m has no answer to "bird : \? \(1a\)" and 2 more/);
});

test("an item with options is judged among them, and stays out of the median rank", async () => {
  const items = await itemsOf("a,b,c,options,response\nx,y,z,Nest|Bird,bird");
  const chooser = outsideModel("m", [{ a: "x", b: "y", c: "z", answers: ["egg", "bird", "nest"] }]);
  const [row] = (await compare(items, [chooser])).agreement.rows;
  expect(row?.values.firstAnswer?.value).toBe(1);
  expect(row?.values.medianRank).toBeUndefined();
});

test("the questions for an outside model hold every response but the cue", async () => {
  const [first] = comparisonQuestions(await itemsOf(table));
  expect(first?.words).toEqual(["animal", "bird", "bread", "cake", "eagle", "flour", "flours"]);
});

test("one person's agreement equals leaving each person out in turn", () => {
  const counts = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(counts, (drawn) => {
      const responses = sortedCounts(new Map(drawn.map((count, at) => [`w${at}`, count])));
      const answers = responses.flatMap(({ text, count }) => Array<string>(count).fill(text));
      fc.pre(answers.length > 1);
      const agreeing = answers.filter((own) => {
        const others = responses.map(({ text, count }) => ({
          text,
          count: count - Number(text === own),
        }));
        return commonest(others).includes(own);
      });
      const item = { n: answers.length, responses } as AnsweredItem;
      expect(onePerson(item)).toBeCloseTo(agreeing.length / answers.length);
    }),
  );
});

test("the ceiling is 1 when all agree and 0 when none do", async () => {
  const ceiling = async (text: string) => {
    const { agreement } = await compare(await itemsOf(`a,b,c,response,count\n${text}`), []);
    return findEstimate([agreement], "agreement", people.half, "firstAnswer")?.value;
  };
  expect(await ceiling("a,b,c,same,20")).toBe(1);
  expect(await ceiling([..."wxyz"].map((word) => `a,b,c,${word},1`).join("\n"))).toBe(0);
});
