import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Fact } from "../../../web/engine/family/fact.ts";
import { buildWorld, worldLimits } from "../../../web/engine/family/world.ts";
import { answerNames } from "../../../web/family/frames.ts";
import { readWorld, tidyName, writeWorld } from "../../../web/tables/world.ts";
import { withOwner, withoutPerson, withPerson } from "../../../web/ui/family/edits.ts";
import { kinshipOf } from "../../../web/ui/family/kinship.ts";
import { factsFromUrl, factsToUrl, readSetup } from "../../../web/ui/family/world-url.ts";
import { shipped, worldOf } from "./support.ts";

const bare = (facts: Fact[]) => facts.map(({ line: _, ...fact }) => fact);
const name = fc
  .oneof(fc.string({ unit: "grapheme", maxLength: 6 }), fc.stringMatching(/^[ab=,"; ]{1,6}$/))
  .map(tidyName)
  .filter((text) => text !== "" && !text.startsWith("'"));
const taughtFacts = fc.uniqueArray(
  fc.record({ subject: name, relation: name, object: name, use: fc.constant("taught" as const) }),
  { minLength: 1, maxLength: 12, selector: (fact) => JSON.stringify(fact) },
);

test("any world survives a table and a link, however alike its names are", async () => {
  await fc.assert(
    fc.asyncProperty(taughtFacts, async (facts) => {
      expect(bare(await readWorld(writeWorld(facts)))).toEqual(facts);
      expect(await factsFromUrl(await factsToUrl(facts))).toEqual(facts);
    }),
  );
});

test("a saved table and a saved link open, and a newer link is refused", async () => {
  const saved = (file: string) => readFileSync(`tests/fixtures/formats/${file}`, "utf8");
  const table = buildWorld(await readWorld(saved("family-world-1.csv")));
  const { world, settings } = await readSetup(
    new URLSearchParams(saved("family-link-1.txt").trim()),
  );
  expect(world.facts).toEqual(bare(table.facts));
  expect([settings.rate, world.withheld.length]).toEqual([0.05, 1]);
  await expect(readSetup(new URLSearchParams("v=2"))).rejects.toThrow("newer Relata");
  await expect(readSetup(new URLSearchParams("rate=NaN"))).rejects.toThrow("Learning rate must");
});

const pair = ["Anna,sister_of,Bruno", "Bruno,brother_of,Anna", "Anna,is_a,girl", "Bruno,is_a,boy"];
const many = (count: number, row: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => row(index));

test.each([
  [[...pair, "Burno,has,freckles"], 'Row 6: "Burno" looks like a misspelling of "Bruno"'],
  [[...pair, "anna,has,freckles"], 'Row 6: "anna" looks like a misspelling of "Anna"'],
  [[...pair, "Bruno,is a,child"], 'Row 6: "is a" looks like a misspelling of "is_a"'],
  [[...pair, "Anna,sister_of,Brownie,withheld"], 'Row 6: "Brownie" is in no other fact'],
  [[...pair, "Zed,is_a,boy,withheld"], 'Row 6 is withheld, but nothing is taught about "Zed"'],
  [
    [...pair, "Anna,is_a,girl,withheld"],
    "Row 6 is marked withheld, but the same fact is taught in row 4",
  ],
  [[...pair, "Anna,,girl"], "Row 6 has no relation"],
  [[...pair, "Anna,has,hat,hidden"], 'Row 6 has the use "hidden"'],
  [[], "no facts"],
  [many(65, (at) => `p${at},is_a,thing`), "Row 66 takes the world past the limit of 64 subjects"],
  [many(257, (at) => `p,has,thing${at}`), "Row 258 takes the world past the limit of 256 objects"],
  [many(worldLimits.facts + 1, () => "p,is_a,thing"), "Row 2002 takes the world past the limit"],
])("a bad world is refused by row: %#", async (rows, message) => {
  await expect(worldOf(...rows)).rejects.toThrow(message);
});

test("rivals are the usual answer, the look-alike and the subject", async () => {
  const world = await shipped("3");
  expect(world.questions.map((question) => answerNames(world, question))).toEqual([
    ["Solid daughter", "Stripe son", "Solid son", "Solid dog"],
  ]);
});

test("giving the Stripes' dog to their son turns Simulation 1 into Simulation 3", async () => {
  const sorted = (facts: Fact[]) =>
    bare(facts)
      .map((fact) => JSON.stringify(fact))
      .sort();
  const moved = withOwner(
    (await shipped("1")).facts,
    "Stripe dog",
    "Stripe daughter",
    "Stripe son",
  );
  expect(sorted(moved)).toEqual(sorted((await shipped("3")).facts));
});

test("a new person joins the tree beside their model, and leaves no trace when removed", async () => {
  const world = await shipped("3");
  const grown = buildWorld(withPerson(world, "Stripe baby", "Stripe son"));
  const rows = kinshipOf(grown).families[0]?.generations.map((row) =>
    row.map(({ short }) => short),
  );
  expect(rows).toEqual([["father", "mother"], ["son", "daughter", "baby"], ["dog"]]);
  expect([...(kinshipOf(grown).members.get("Stripe dog")?.owners ?? [])]).toEqual(["Stripe son"]);
  expect(withoutPerson(grown.facts, "Stripe baby")).toEqual(world.facts);
  expect(() => withPerson(world, "Solid son")).toThrow("already");
});
