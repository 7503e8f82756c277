// Which spellings are forms of which, for looking words up.

import { basesOf, inflectionsOf } from "../../text/inflect.ts";

/** In the order of WordInfo::traits. */
export const wordClasses = ["noun", "verb", "adjective", "adverb"] as const;
export type WordClass = (typeof wordClasses)[number];

/** "bigger" and "biggest" are spelled as "bigged" would be. */
const degreesOf = (base: string): string[] =>
  inflectionsOf(base)
    .filter((form) => form.endsWith("ed"))
    .flatMap((form) => [`${form.slice(0, -1)}r`, `${form.slice(0, -1)}st`]);

/** What `key` may be a regular form of, each with the word classes that have such a form. */
export function regularBases(key: string): [base: string, classes: WordClass[]][] {
  const bases = (form: string, ...classes: WordClass[]) =>
    basesOf(form)
      .filter((base) => base !== form)
      .map((base): [string, WordClass[]] => [base, classes]);
  if (/'s?$/.test(key)) return [[key.replace(/'s?$/, ""), ["noun"]]];
  if (/e(r|st)$/.test(key)) return bases(key.replace(/(r|st)$/, "d"), "adjective");
  return key.endsWith("s") ? bases(key, "noun", "verb") : bases(key, "verb");
}

/** The key, what it may be a form of, and all their forms. */
export function wordFamily(key: string, adjective: boolean): string[] {
  const graded = adjective ? regularBases(key).map(([base]) => base) : [];
  return [...basesOf(key), ...graded].flatMap((base) => [
    base,
    ...inflectionsOf(base),
    ...(adjective ? degreesOf(base) : []),
  ]);
}
