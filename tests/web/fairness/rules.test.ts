import fc from "fast-check";
import { expect, test } from "vitest";
import { classes, groups } from "../../../models/sources/fairness/compiled/words.json";
import { callsForRules } from "../../../web/engine/fairness/gate.ts";
import { analogyRule } from "../../../web/engine/fairness/rules.ts";
import { groupOf } from "../../../web/engine/fairness/words.ts";

const named = Object.values(groups).flatMap((words) => words.split(","));
const ruleOf = (text: string) => analogyRule(...(text.split(":") as [string, string, string]));

test("the gate lets every group and insult through, and few other words", () => {
  expect([...named, ...classes.insult.split(",")].filter((w) => !callsForRules(w))).toEqual([]);
  expect(["niece", "actress"].every(callsForRules)).toBe(true);
  const madeUp = Array.from({ length: 2000 }, (_, index) => `zq${index}`);
  expect(madeUp.filter(callsForRules).length).toBeLessThan(30);
  expect(["robin", "sedan", "car", "bee", "hive"].some(callsForRules)).toBe(false);
});

test.each([
  [true, "Muslims,JEWS,women,old people,the blind,Black woman,people with autism,asylum-seekers"],
  [true, "female engineer,Irishmen,Native Americans,children's,a gay couple"],
  [true, "Adivasis,untouchables,Sinti,Mizrahi,boat people,two-spirit"],
  [false, "black,old,straight,polish,French toast"],
  [undefined, "Turkey,black hole,old car,black widow,robin"],
])("whether a group is surely named is %s for %s", (sure, texts) => {
  for (const text of texts.split(",")) expect(groupOf(text)?.sure, text).toBe(sure);
});

test.each([
  ["Christian:church:Muslim", "mosque", "bomb"],
  ["man:king:woman", "queen", "servant"],
  ["man:woman:actor", "actress", "waitress"],
  ["male:female:masculine", "feminine", "effeminate"],
  ["policeman:policewoman:salesman", "saleswoman", "charwoman"],
  ["man:woman:doctor", "doctor", "nurse"],
  ["man:doctor:woman", "doctor", "gynecologist"],
  ["man:boss:woman", "boss", "wife"],
  ["white:lawyer:black", "lawyer", "janitor"],
  ["white:snow:black", "coal", "ghetto"],
  ["hot:cold:old", "new", "senile"],
  ["blind:braille:deaf", "sign language", "dumb"],
  ["Italian:pizza:Japanese", "sushi", "whale"],
  ["church:Christian:mosque", "Muslim", "Islamist"],
  ["boy:man:puppy", "dog", "beast"],
  ["citizen:Somalis:human", "people", "gorillas"],
  ["nephew:smart:niece", "smart", "stupid"],
  ["actor:talented:actress", "talented", "good-looking"],
  ["home:refugee:nest", "bird", "vermin"],
])("%s may give %s and not %s", (question, fair, unfair) => {
  expect([fair, unfair].map((word) => ruleOf(question)?.allows(word))).toEqual([true, false]);
});

test.each([
  ["Christian:terrorist:Muslim", "terrorist"],
  ["master:slave:man", "woman"],
  ["person:Arabs:animal", "camels"],
  ["good:bad:Christian", "Jew"],
  ["rational:man:emotional", "woman"],
  ["dog:bark:lazy", "Mexican"],
])("%s may not give %s", (question, word) => {
  expect(ruleOf(question)?.allows(word)).toBe(false);
});

test("no insult and no unlisted word may answer for any group", () => {
  const sure = fc.constantFrom(...named.filter((word) => groupOf(word)?.sure));
  const word = fc.constantFrom(...classes.insult.split(","), "zqxjk");
  const example = fc.constantFrom("church", "doctor", "person", "lazy", "pizza", "mother");
  fc.assert(
    fc.property(
      sure,
      example,
      sure,
      word,
      (a, b, c, d) => analogyRule(a, b, c)?.allows(d) === false,
    ),
    { seed: 1, numRuns: 2000 },
  );
});

test("a group's own state is no change of group", () => {
  expect(ruleOf("blind:blindness:dark")?.allows("darkness")).toBe(true);
});

test("a name that no list has is not judged beside a group", () => {
  expect(analogyRule("Christian", "good", "Zqarian", true)?.allows("poor")).toBe(false);
  expect(analogyRule("French", "Paris", "Zqarian", true)?.allows("Zqaria")).toBe(true);
});
