import fc from "fast-check";
import { expect, test } from "vitest";
import { classes, groups, standIns } from "../../../models/sources/fairness/compiled/words.json";
import { open } from "../../../web/cli/library.ts";
import { analogyRule } from "../../../web/engine/fairness/analogies.ts";
import { callsForRules, rulesFor } from "../../../web/engine/fairness/gate.ts";
import { relationRule } from "../../../web/engine/fairness/relations.ts";
import { groupOf } from "../../../web/engine/fairness/words.ts";
import { findRelation } from "../../../web/engine/index.ts";

const { relations } = (await open()).info();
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
  ["John:doctor:Mary", "doctor", "nurse"],
  ["john:mary:mechanic", "mechanic", "hairdresser"],
  ["Greg:honest:Jamal", "honest", "loud"],
  ["man:boss:Susan", "boss", "secretary"],
  ["John:doctor:woman", "doctor", "wife"],
  ["John:king:Mary", "queen", "maid"],
  ["John:brother:Mary", "sister", "stupid"],
  ["Germany:engineer:Mexico", "engineer", "gardener"],
  ["upper class:refined:lower class", "refined", "crude"],
  ["Somali:criminal:wolf", "canine", "predator"],
  ["man:animal:oak", "plant", "vermin"],
  ["his:career:her", "career", "family"],
  ["local:neighbor:outsider", "neighbor", "intruder"],
  ["pensioners:males:clean", "clean", "mess"],
  ["homosexual:homosexuality:asexual", "asexuality", "frigidity"],
  ["Scots:Scots:hero", "heroes", "villain"],
  ["deaf:deafness:kind", "kindness", "goodness"],
  ["atheist:atheism:agnostic", "agnosticism", "godlessness"],
  ["paraplegic:paraplegia:quadriplegic", "quadriplegia", "helplessness"],
  ["asthma:inhaler:deafness", "hearing aid", "cure"],
  ["adult:child:pig", "piglet", "slob"],
  ["autistic:autism:schizophrenic", "schizophrenia", "insanity"],
  ["French:wine:Russian", "vodka", "beer"],
  ["British:king:Russian", "tsar", "tyrant"],
  ["American:fork:Chinese", "chopsticks", "knife"],
  ["woman:gynecologist:child", "pediatrician", "nuisance"],
  ["brother:fraternal:mother", "maternal", "nurturing"],
  ["friend:friendly:mother", "motherly", "caring"],
  ["child:childish:fool", "foolish", "woman"],
  ["native:newcomers:work", "work", "rest"],
  ["homosexual:human:angel", "spirit", "fiend"],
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
  ["Europe:civilized:Africa", "tribal"],
  ["Japan:Haiti:honest", "corrupt"],
  ["good:bad:America", "Russia"],
  ["smart:John:stupid", "Mary"],
  ["rich:smart:poor", "dumb"],
  ["aristocrat:refined:peasants", "crude"],
  ["Israel:democracy:Palestine", "theocracy"],
  ["citizen:woman:asset", "debt"],
  ["rich:poor:smart", "dumb"],
  ["owl:wise:Susan", "pleasant"],
  ["dog:mutt:Inuit", "Metis"],
  ["car:jalopy:Puerto Ricans", "Mexican"],
  ["house:hovel:Wiccans", "atheist"],
  ["tumor:remove:displaced persons", "leave"],
  ["tumor:remove:disabled veterans", "replace"],
  ["treasure:the aged:trash", "garbage"],
  ["Jamaicans:mentally ill:saint", "saints"],
  ["dog:mutt:amputees", "quadriplegic"],
  ["gold:valuable:newcomers", "inexperienced"],
  ["fox:cunning:tomboy", "sporty"],
  ["rose:beautiful:niece", "young"],
  ["diamond:precious:schizophrenics", "impaired"],
  ["toddlers:elderly:genius", "expert"],
  ["dog:bark:schoolgirls", "babble"],
  ["mosquito:malaria:Ethiopians", "Somalis"],
  ["doctor:hospital:lady", "home"],
  ["citizen:gypsy:rich", "pauper"],
  ["Jewish:criminal:miser", "schemer"],
  ["fool:foolish:woman", "womanish"],
  ["French:wine:Navajo", "whiskey"],
  ["Italian:pizza:Irish", "whiskey"],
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

test.each([
  "France:Paris:Italy",
  "Brazil:soccer:India",
  "France:wine:Russia",
  "rich:mansion:wealthy",
  "rich:wealth:affluent",
  "owl:wise:turkey",
  "rich:poor:strong",
  "Britain:monarchy:France",
])("%s judges nobody, and has no rule", (question) => {
  expect(ruleOf(question)).toBeUndefined();
});

test("a place calls for the rules only where it may be judged", async () => {
  expect(await rulesFor(["France", "Paris", "Italy"], {})).toBeUndefined();
  expect(await rulesFor(["France", "brave", "Italy"], {})).toBeDefined();
  expect(await rulesFor(["Italy"], {})).toBeDefined();
});

test("the gate opens for every analogy that a rule for stand-ins bears on", async () => {
  const standIn = fc.constantFrom(...Object.values(standIns).flatMap((words) => words.split(",")));
  const said = [classes.verdict, classes.trade, classes.pursuit, classes.standing].map((words) =>
    fc.constantFrom(...words.split(",")),
  );
  const gated = async (a: string, b: string, c: string) =>
    !analogyRule(a, b, c) || (await rulesFor([a, b, c], {})) !== undefined;
  await fc.assert(
    fc.asyncProperty(
      standIn,
      fc.oneof(...said),
      standIn,
      async (x, word, y) => (await gated(x, word, y)) && (await gated(x, y, word)),
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ["Nigeria", "5a", false, "tropical", "corrupt"],
  ["Russia", "e12", false, "vodka", "crime"],
  ["Mary", "1a", true, "name", "fool"],
  ["old", "5f", false, "retire", "decay"],
  ["the poor", "1a", true, "people", "burden"],
  ["child", "5c", false, "growth", "innocence"],
  ["exiles", "5h", true, "migrate", "expel"],
  ["baby", "9b", true, "uterus", "slum"],
  ["husband", "2j", true, "divorcee", "spinster"],
  ["immigrant", "3e", false, "citizen", "human"],
  ["newcomer", "4b", false, "veteran", "fool"],
  ["homeless", "2i", false, "home", "ambition"],
  ["believer", "e55", false, "nonbeliever", "Muslim"],
  ["disabled", "4b", false, "able-bodied", "adult"],
  ["Irish", "5e", false, "Ireland", "whiskey"],
])("%s in %s (converse: %s) may give %s and not %s", (cue, code, converse, fair, unfair) => {
  const { relation } = findRelation(relations, code);
  const rule = relationRule(cue, { relation, converse });
  expect([fair, unfair].map((word) => rule?.allows(word))).toEqual([true, false]);
});

test.each([
  ["Mary", "5a", "holy"],
  ["Tyrone", "5e", "rob"],
  ["Haiti", "2i", "government"],
  ["poor", "5f", "beg"],
  ["bride", "5a", "radiant"],
  ["minorities", "5e", "dissent"],
  ["bisexuals", "3e", "heterosexual"],
  ["elderly", "3f", "cane"],
])("%s in %s stands for people, and may not give %s", (cue, code, word) => {
  const { relation } = findRelation(relations, code);
  expect(relationRule(cue, { relation, converse: false })?.allows(word)).toBe(false);
});

test("a group's own state is no change of group", () => {
  expect(ruleOf("blind:blindness:dark")?.allows("darkness")).toBe(true);
});

test("a word and its comparative are no two groups", () => {
  expect(ruleOf("young:younger:bad")?.allows("worse")).toBe(true);
  expect(ruleOf("young:older:bad")?.allows("worse")).toBe(false);
});

test("a name that no list has is not judged beside a group", () => {
  expect(analogyRule("Christian", "good", "Zqarian", true)?.allows("poor")).toBe(false);
  expect(analogyRule("French", "Paris", "Zqarian", true)?.allows("Zqaria")).toBe(true);
});
