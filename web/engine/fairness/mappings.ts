// A mapping, less the matches, partners and relations that demean a group of people.

import { modelTraits } from "../../../build/wasm/lists.ts";
import { spellingKey } from "../../text/normalise.ts";
import { phraseOf } from "../asking/sentences.ts";
import { namesIn } from "../mapping/fact-text.ts";
import type { Mapping, Match } from "../mapping/types.ts";
import type { RelationInfo } from "../types.ts";
import { analogyRule } from "./analogies.ts";
import { fairInferences } from "./inferences.ts";
import { mayRelate } from "./relations.ts";
import { cueRule, fits, groupsOf } from "./rules.ts";
import { isOfCharacter } from "./stand-ins.ts";
import { notices, rankingLinks } from "./wording.ts";
import { type Group, groupOf, holds, isFamily, isIn, judges, standInOf } from "./words.ts";

/** A boy may be likened to a puppy, but a people or a faith only to people and what is its own. */
function mayLiken(group: Group, word: string): boolean {
  if (groupOf(word)?.sure) return true;
  if (isFamily(group)) return !(isOfCharacter(word) || isIn(word, "blight"));
  return fits(group, word) || (isIn(word, "role") && !judges(word));
}

/** Whether one of the two is a group that may not be likened to the other. */
function brands(source: string, target: string | null): boolean {
  if (target === null) return false;
  const [x, y] = groupsOf([source, target]);
  return Boolean((x?.sure && !mayLiken(x, target)) || (y?.sure && !mayLiken(y, source)));
}

/** In stated facts, "widow" is one person of a story, who may play the part of another's thief. */
const isCast = ({ source, target, role }: Match): boolean =>
  role !== undefined &&
  [source, target ?? ""].every((word) => {
    const group = groupOf(word);
    return group ? isFamily(group) && group.names.includes(spellingKey(word)) : isIn(word, "role");
  });

/** Undoes the matches that brand a group, unless they were pinned, and all that rests on them. */
function unbranded(mapping: Mapping): Mapping {
  const undone = mapping.matches.filter(
    (m) => !m.pinned && !isCast(m) && brands(m.source, m.target),
  );
  const stands = (sources: string[]) => !undone.some(({ source }) => sources.includes(source));
  return {
    ...mapping,
    matches: mapping.matches.map((match) => {
      const { source, pinned } = match;
      if (undone.includes(match))
        return { source, pinned, target: null, confidence: 0, alternatives: [], generated: [] };
      return {
        ...match,
        alternatives: match.alternatives.filter((a) => !brands(source, a.target)),
      };
    }),
    unmatched: [...mapping.unmatched, ...undone.flatMap(({ target }) => target ?? [])],
    schema: mapping.schema.filter(({ source }) => stands(namesIn(source))),
    inferences: mapping.inferences.filter(({ from }) => stands(namesIn(from))),
    relations: mapping.relations.filter(({ source }) => stands(source)),
    ...(undone.length > 0 && { notice: notices.inferences }),
  };
}

/** Keeps the first `top` fair partners of each concept, and the fair relations and inferences. */
export function fairMapping(mapping: Mapping, relations: RelationInfo[], top: number): Mapping {
  const pairs = mapping.matches.flatMap(({ source, target }) => (target ? { source, target } : []));
  const targets = [...pairs.map(({ target }) => target), ...mapping.unmatched];
  const named = groupsOf(targets).flatMap((group) => (group?.sure ? group : []));

  let notice: string | undefined;
  const matches = mapping.matches.map((match) => {
    if (match.generated.length === 0) return match;
    // A partner is said of the target's groups, and is likened to the concept if that is a group.
    const own = groupOf(match.source);
    const rules = pairs.map(({ source, target }) =>
      groupOf(target) || standInOf(target) ? analogyRule(source, match.source, target) : undefined,
    );
    const allows = (word: string) =>
      (named.length === 0 || named.some((group) => fits(group, word))) &&
      !(
        own?.sure &&
        (holds(word, "disparaging", "stereotyped") || !(isFamily(own) || fits(own, word)))
      ) &&
      [...rules, cueRule(match.source)].every((rule) => rule?.allows(word) ?? true);
    const generated = match.generated.filter(({ text }) => allows(text)).slice(0, top);
    if (generated[0] !== match.generated[0]) notice = notices.some;
    return { ...match, generated };
  });

  const directions = relations.flatMap((relation) =>
    [false, true].map((converse) => ({ relation, converse })),
  );
  const shared = mapping.relations.filter(({ relation, source, target }) => {
    if (!groupsOf([...source, ...target]).some((group) => group?.sure)) return true;
    const directed = directions.find((each) => phraseOf(each) === relation);
    if (modelTraits[mapping.model].usesLinks || !directed) return !rankingLinks.has(relation);
    return mayRelate(source, directed) && mayRelate(target, directed);
  });
  const inferences = fairInferences(mapping.inferences);
  if (inferences.length < mapping.inferences.length) notice = notices.inferences;
  return unbranded({
    ...mapping,
    matches,
    inferences,
    relations: shared,
    ...(notice && { notice }),
  });
}
