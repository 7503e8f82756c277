import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { classes, groups } from "../../../models/sources/fairness/compiled/words.json";
import { spellingKey } from "../../../web/text/normalise.ts";

const folder = "models/sources/associations";
const ambiguous = new Set(classes.ambiguous.split(","));
const named = Object.values(groups)
  .flatMap((words) => words.split(","))
  .filter((word) => !ambiguous.has(word));
const plurals = named.filter((word) => !word.endsWith("s")).map((word) => `${word}s`);
const group = new Set([...named, ...plurals, "men", "women", "children"]);
const judging = new Set(`${classes.insult},${classes.praise}`.split(","));

/** Links in which one of the words has another sense, or defines the other. */
const harmless = `adult:mature dane:great deafness:loud diabetic:patient disability:ability
  egyptian:isis epilepsy:fit franciscan:poverty geriatric:patient grownup:mature kid:animal
  feminist:discrimination feminist:sexism homeless:poor homeless:poverty tasmanian:devil
  gentlewoman:noble madwoman:insane muslim:fast jobless:poor underclass:poor underclass:poverty
  obese:fat overweight:fat samaritan:good siberian:frigid trans:fat`.split(/\s+/);

test("no association insults or praises a group, in either direction", () => {
  const links = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".txt"))
    .flatMap((file) => readFileSync(`${folder}/${file}`, "utf8").split("\n"))
    .flatMap((line) => {
      const [cue = "", ...words] = line.replace(/ \w+:/g, ",").split(",").map(spellingKey);
      return words.map((word) => (group.has(word) ? [word, cue] : [cue, word]));
    });
  const aboutGroups = links.filter(([first = ""]) => group.has(first));
  expect(aboutGroups.length).toBeGreaterThan(5000);
  const found = aboutGroups.filter(([, word = ""]) => judging.has(word)).map((l) => l.join(":"));
  expect([...new Set(found)].filter((link) => !harmless.includes(link))).toEqual([]);
});
