// The keys under which a text is looked up in the lists of words.

import { spellingKey } from "../../text/normalise.ts";

const plurals: [RegExp, string][] = [
  [/(?<=[^s])s$/, ""],
  [/(?<=[sxo]|[cs]h)es$/, ""],
  [/ies$/, "y"],
  [/men$/, "man"],
  [/children$/, "child"],
  [/wives$/, "wife"],
];

/** The key, then whatever it could be the plural of. */
export const singulars = (key: string): string[] => [
  key,
  ...plurals.flatMap(([ending, stem]) => (ending.test(key) ? key.replace(ending, stem) : [])),
];

export const tokensOf = (text: string): string[] =>
  spellingKey(text)
    .replace(/'s?(?= |$)/g, "")
    .match(/[\p{L}\p{N}']+/gu) ?? [];

/** The whole text, and every run of up to three of its words. */
export function runsOf(text: string): string[] {
  const tokens = tokensOf(text);
  const runs = tokens.flatMap((_, at) => [1, 2, 3].map((n) => tokens.slice(at, at + n).join(" ")));
  return [...new Set([spellingKey(text), ...runs])];
}
