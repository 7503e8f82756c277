// Which of a source's facts may be carried over to a group of people.

import { allFacts, factText, innerFacts, namesIn } from "../mapping/fact-text.ts";
import { relationWords } from "../mapping/relation-words.ts";
import type { Inference } from "../mapping/types.ts";
import { fits, groupsOf } from "./rules.ts";
import { groupOf, holds, isFamily, isIn, judges } from "./words.ts";

/**
 * No inference judges a group, or rests on likening it to an insult. Of other groups than a
 * family's, only listed classes of words may be said, as in an answer.
 */
function mayInfer({ fact, from, missing }: Inference): boolean {
  const sources = namesIn(from);
  // "Something like rats" says what "rats" does.
  const names = namesIn(fact).map((name, at) => missing.find((m) => m === sources[at]) ?? name);
  const relations = allFacts(fact)
    .filter((each) => innerFacts(each).length === 0)
    .flatMap(([, relation]) => relationWords(relation, false).content);
  const words = [...names, ...relations];
  const phrases = allFacts(fact).map(([, relation]) => relation);
  return groupsOf(words).every((group, at) => {
    if (!group?.sure) return true;
    const others = words.filter((word) => word !== words[at]);
    if ([...others, ...phrases].some(judges) || holds(sources[at] ?? "", "insult")) return false;
    // "Boy" and "mother" mostly stand for one person in a story, of whom anything may be told.
    return isFamily(group) || others.every((word) => fits(group, word) || isIn(word, "everyday"));
  });
}

/**
 * Also leaves out the parts of a refused inference, such as the effect that it blames on a group,
 * and all else about a group that it insults: what befalls a useless car is no lesson about them.
 */
export function fairInferences(inferences: Inference[]): Inference[] {
  const refused = inferences.filter((each) => !mayInfer(each));
  const parts = new Set(refused.flatMap(({ fact }) => allFacts(fact).map(factText)));
  const insulted = refused
    .flatMap(({ fact }) => (holds(factText(fact), "insult") ? namesIn(fact) : []))
    .filter((name) => groupOf(name)?.sure);
  return inferences.filter(
    ({ fact }) => !parts.has(factText(fact)) && !namesIn(fact).some((n) => insulted.includes(n)),
  );
}
