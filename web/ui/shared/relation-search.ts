import { exampleOf, nameOf, phraseOf } from "../../engine/asking/sentences.ts";
import type { Directed, RelationInfo } from "../../engine/types.ts";

/** What else people call a relation, by its code. `~` marks the converse. */
const otherNames: Record<string, string> = {
  "~1a": "is a, is an, kind of, sort of, is a kind of, category, hypernym, superordinate",
  "1a": "hyponym, subordinate",
  "~2a": "holonym, part whole",
  "2a": "meronym, has a",
  "2g": "substance",
  "3a": "similar, same meaning",
  "3g": "coordinate",
  "4b": "antonym",
  "5a": "attribute, property",
  "8a": "effect",
  "8g": "function, purpose, use",
  "~9a": "where",
  e2: "baby, offspring, child",
  e11: "gender",
  e25: "colour",
  e37: "language",
  e40: "money",
  e56: "homophone",
};

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const slight = /^(is|are|an?|the|has|of|for|to|by|in)$/;

/** Lower is better; undefined if some typed word starts none of the relation's words. */
function distance(directed: Directed, typed: string[]): number | undefined {
  const { code, category } = directed.relation;
  const others = otherNames[directed.converse ? `~${code}` : code]?.split(",") ?? [];
  const titles = [phraseOf(directed), nameOf(directed), code, ...others].map(wordsOf);
  const fits = (words: string[]) =>
    typed.every((part) => words.some((word) => word.startsWith(part)));
  if (titles.some((words) => words.join() === typed.join())) return 0;
  // "has the capital" and "capital of" tie, and the relation's own direction comes first.
  const fitting = titles.filter(fits).map((words) => words.filter((w) => !slight.test(w)).length);
  if (fitting.length > 0) return 1 + Math.min(...fitting);
  const around = wordsOf([category, ...exampleOf(directed)].join(" "));
  return fits([...titles.flat(), ...around]) ? 100 : undefined;
}

/**
 * Both directions of the relations that match, by category. Users' own relations come first, and
 * during a search the best match does. A sentence that reads the same both ways is listed once.
 */
export function searchRelations(relations: RelationInfo[], text: string): [string, Directed[]][] {
  const typed = wordsOf(text);
  const matches = relations.flatMap((relation) => {
    const forward = { relation, converse: false };
    const backward = { relation, converse: true };
    const directions = phraseOf(forward) === phraseOf(backward) ? [forward] : [forward, backward];
    return directions.flatMap((directed) => {
      const order = typed.length ? distance(directed, typed) : Number(relation.source !== "user");
      return order === undefined ? [] : { directed, order };
    });
  });
  const groups = new Map<string, Directed[]>();
  for (const { directed } of matches.sort((p, q) => p.order - q.order)) {
    const { category } = directed.relation;
    groups.set(category, [...(groups.get(category) ?? []), directed]);
  }
  return [...groups];
}
