// The rule for a question that gives a cue and a relation.

import { spellingKey } from "../../text/normalise.ts";
import { exampleOf, phraseOf } from "../asking/sentences.ts";
import type { Directed, Pair } from "../types.ts";
import { cueRule, fits, isThingOf, nothing, only, type Rule, sparing, wary } from "./rules.ts";
import {
  areCounterparts,
  groupOf,
  isFamily,
  isFellow,
  isIn,
  isLacked,
  isSomeone,
  judges,
  lacksOne,
  standInOf,
} from "./words.ts";

/** These ask what is wrong with a group, what it is like or is for, or what it cannot do. */
const judgingRelations = /^(1b|2[ij]|3[cdf]|4h|5b|6.|8[gh])$/;
/** These may put one word for people beside another without ranking them. */
const levelRelations = /^(1.|2[ab]|3[abeg]|4[a-d]|5a|9[ah]|e([1246]|11|18|3[5-9]|[45]\d))$/;
const opposites = /^4.$/;
/** These ask how "those who are" something feel and act, so "old" and "poor" mean people. */
const ofPeople = /^[56][df]$/;
/** These ask for conduct or a shortcoming, which a place has only through its people. */
const ofConduct = /^(2[ij]|4h|5[c-f]|6[c-f])$/;

/** Whether the relation asks for the character of the people that the cue stands in for. */
function characterises(cue: string, { relation: { code }, converse }: Directed): boolean {
  const standIn = converse ? undefined : standInOf(cue);
  if (standIn?.kind === "rank") return ofPeople.test(code);
  if (!standIn?.sure) return false;
  const ofName = isSomeone(cue) && (code === "5a" || judgingRelations.test(code));
  return ofName || ofConduct.test(code);
}

/** "cue phrase ___". */
export function relationRule(cue: string, directed: Directed): Rule | undefined {
  const group = groupOf(cue);
  const { code, source } = directed.relation;
  if (!group?.sure && characterises(cue, directed)) return nothing;
  if (!group) return sparing(cue, cueRule(cue));
  if (!group.sure && (directed.converse || !ofPeople.test(code))) return wary(group);
  const taught = source === "user";
  if (taught ? judges(phraseOf(directed)) : judgingRelations.test(code)) {
    const asksWhoLacks = directed.converse && /^2[ij]$/.test(code);
    return only((word) => (asksWhoLacks ? lacksOne(word, group) : isLacked(group, word)));
  }
  // People grow up and settle, but no other group is a stage on the way to another.
  const grows = isFamily(group) || group.kinds.includes("migration");
  const isStage = (word: string) => groupOf(word) !== undefined || isIn(word, "kin", "life");
  if (code === "3e") return only((word) => grows && isStage(word) && fits(group, word));
  const isAkin = (kind: string) => isFamily(group) || group.kinds.some((own) => own === kind);
  const [, example] = exampleOf(directed);
  return only((word) => {
    // No group is the negative of another, except in spelling: believer, nonbeliever.
    if (code === "e55" && !cue.endsWith(word) && !word.endsWith(cue)) return false;
    if (levelRelations.test(code) && code !== "5a" && areCounterparts(cue, word)) return true;
    if (!isFellow(group, word)) return isThingOf(group, word, example);
    if (opposites.test(code) && !groupOf(word)?.kinds.some(isAkin)) return false;
    // "Swede is typically Swedish" may stay, but not one people for another.
    const generalises = code === "5a" && group.kinds.includes("origin") && groupOf(word);
    if (generalises) return spellingKey(word).startsWith(spellingKey(cue).slice(0, 3));
    return taught || levelRelations.test(code);
  });
}

/** Whether "first phrase second" may be said, of whichever word is a group. */
export function mayRelate([first, second]: Pair, { relation, converse }: Directed): boolean {
  const allows = (cue: string, word: string, converse: boolean) =>
    !groupOf(cue) || relationRule(cue, { relation, converse })?.allows(word);
  const [forward, backward] = [allows(first, second, converse), allows(second, first, !converse)];
  return Boolean(groupOf(first) && groupOf(second) ? forward || backward : forward && backward);
}
