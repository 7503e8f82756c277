import { spellingKey } from "../../text/normalise.ts";
import { slipCost } from "../../text/slips.ts";
import { RelataError } from "../errors.ts";
import type { Directed, RelationInfo } from "../types.ts";

/** "is a type of ___" and "Type of" are the same name. */
const plain = (text: string): string =>
  spellingKey(text.replace(/\{(first|second)\}|\?/g, " "))
    .split(" ")
    .filter((word) => !/^(is|are|a|an|the)$/.test(word))
    .join(" ");

type Names = [name: string, directed: Directed][];
const known = new WeakMap<RelationInfo, Names[]>();

/** A relation's names, in three lists from the most exact to the loosest. */
function namesOf(relation: RelationInfo): Names[] {
  const both = (spell: (text: string) => string, name: string, converse: string): Names => [
    [spell(name), { relation, converse: false }],
    [spell(converse), { relation, converse: true }],
  ];
  const names = known.get(relation) ?? [
    [
      [spellingKey(relation.code), { relation, converse: false }],
      ...both(spellingKey, relation.name, relation.converse),
    ],
    both(plain, relation.name, relation.converse),
    both(plain, relation.sentence, relation.converseSentence),
  ];
  known.set(relation, names);
  return names;
}

/** A pack of the user's own vectors may lack what the shipped one has. */
function whyMissing(relations: RelationInfo[], text: string): string {
  if (relations.length === 0) return " This pack has no relations until some are taught.";
  const lacksSemeval = relations.every(({ source }) => source !== "semeval");
  return lacksSemeval && /^\d\d?[a-j]$/.test(spellingKey(text))
    ? " This pack was made without SemEval's relations."
    : "";
}

/** By code, name, converse's name or sentence. A later relation hides an earlier namesake. */
function lookUp(relations: RelationInfo[], text: string): Directed | undefined {
  const loose = plain(text);
  const all = relations.map(namesOf).reverse();
  for (const [level, key] of [spellingKey(text), loose, loose].entries()) {
    for (const names of all) {
      const found = names[level]?.find(([name]) => name === key && key !== "");
      if (found) return found[1];
    }
  }
  return undefined;
}

export function findRelation(relations: RelationInfo[], text: string): Directed {
  const found = lookUp(relations, text);
  if (found) return found;
  const loose = plain(text);
  const words = loose.split(" ").filter((word) => word.length > 3);
  const near = (name: string) =>
    Math.min(slipCost(loose, plain(name)), words.some((word) => name.includes(word)) ? 4 : 9);
  const suggestions = [...new Set(relations.flatMap(({ name, converse }) => [name, converse]))]
    .filter((name) => near(name) < 9)
    .sort((a, b) => near(a) - near(b))
    .slice(0, 5);
  const hint =
    suggestions.length > 0
      ? ` Did you mean "${suggestions.join('", "')}"?`
      : whyMissing(relations, text);
  throw new RelataError("unknown-relation", `There is no relation "${text}".${hint}`, {
    text,
    suggestions,
  });
}

/** Says whether a name reads from its relation's second word to the first. An unknown one does not. */
export const converseIn =
  (relations: RelationInfo[]) =>
  (name: string): boolean =>
    lookUp(relations, name)?.converse ?? false;
