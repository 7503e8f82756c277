// What is said when something is left out, and the links that may not explain an answer.

import { linkKinds } from "../../../build/wasm/lists.ts";

const judging = "could demean a group of people or give it a character, an ability or a worth";
export const notices = {
  none: `No fair answer is left: the model's answers ${judging}.`,
  some: `Answers that ${judging} are left out.`,
  inferences: `Inferences and partners that ${judging} are left out.`,
  pair: `No relation is named, since one between these words ${judging}.`,
  unchanged: (word: string) => `The change of group has no bearing on “${word}”, so it stays.`,
};

/** These would say that a group is less than another, lacks something, or is to be used or cured. */
export const rankingLinks = new Set<string>(
  linkKinds.flatMap(({ name, phrase }) =>
    /^(more|less|~?not|~?use|stops|fix|of|by|~with|why|so)$/.test(name) ? phrase : [],
  ),
);
export const level = (links: string[]): string[] => links.filter((link) => !rankingLinks.has(link));
