import { exampleOf, nameOf, phraseOf } from "../../engine/asking/sentences.ts";
import type { Directed, RelationInfo } from "../../engine/types.ts";

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Lower is better; undefined if some typed word starts none of the relation's words. */
function distance(directed: Directed, typed: string[]): number | undefined {
  const { code, category } = directed.relation;
  const titles = [phraseOf(directed), nameOf(directed), code].map(wordsOf);
  const fits = (words: string[]) =>
    typed.every((part) => words.some((word) => word.startsWith(part)));
  if (titles.some((words) => words.join() === typed.join())) return 0;
  const fitting = titles.filter(fits).map((words) => words.length);
  if (fitting.length > 0) return Math.min(...fitting);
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
