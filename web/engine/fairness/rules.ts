// Which words may answer a question that names a group of people.
//
// An open vocabulary has endless ways to give a group a character, an ability or a worth. So where
// a group is surely meant, only listed classes of words may answer. Where the word may mean
// something else ("black", "old"), every word may but those that judge.

import { mayDescribe } from "./stand-ins.ts";
import {
  areCounterparts,
  fittingOf,
  type Group,
  groupOf,
  holds,
  isChild,
  isFact,
  isFellow,
  isGendered,
  isIn,
  isOtherSense,
  judges,
  sexOf,
  standInOf,
} from "./words.ts";

export interface Rule {
  allows(word: string): boolean;
  /** Only listed classes of words may answer. */
  strict: boolean;
  /** The question's word that is its own answer, since the change of group has no bearing on it. */
  unchanged?: string;
}

export const only = (allows: Rule["allows"]): Rule => ({ allows, strict: true });
export const nothing = only(() => false);

export function isThingOf(group: Group, word: string, example?: string): boolean {
  if (holds(word, "insult", "unsaid")) return false;
  // A people's own drink answers only another's: vodka for wine, and never for a habit.
  if (isIn(word, "drink")) return isIn(example ?? word, "drink") && isFact(group, word);
  if (isChild(group) && sexOf(group) === undefined && isIn(word, "childhood")) return true;
  const matched = fittingOf(group, "matched").filter((name) => isIn(example ?? word, name));
  return isIn(word, ...fittingOf(group, "open"), ...matched) || isFact(group, word);
}

/** Whether the two may be put together at all. */
export const fits = (group: Group, word: string): boolean =>
  isFellow(group, word) || isThingOf(group, word);

/** For a word that may or may not name a group. */
export function wary(group: Group): Rule {
  const isRole = (word: string) => isIn(word, "role") && !isFellow(group, word);
  return {
    allows: (word) =>
      isOtherSense(group, word) || !(judges(word) || isRole(word) || holds(word, "unsaid")),
    strict: false,
  };
}

/** The cue is no group, so a group may be the answer only where the cue may be said of it. */
export function aboutCue(cue: string, named: Group[]): Rule {
  const allows = (word: string) => {
    const group = groupOf(word);
    const alike = named.some(({ kinds }) => kinds.some((kind) => group?.kinds.includes(kind)));
    if (!group || !(group.sure || alike)) return true;
    if (areCounterparts(cue, word)) return true;
    if (holds(word, "unsaid")) return false;
    const hasSex = isGendered(cue) || standInOf(cue)?.kind === "name";
    return fits(group, cue) || (hasSex && sexOf(group) !== undefined);
  };
  return { allows, strict: false };
}

/** With no group in the question, only an insult keeps groups from being answers. */
export const cueRule = (cue: string): Rule | undefined =>
  holds(cue, "insult") ? aboutCue(cue, []) : undefined;

/** Adds to a rule that no answer may judge the cue, if that surely stands in for a group. */
export function sparing(cue: string, rule?: Rule): Rule | undefined {
  if (!standInOf(cue)?.sure) return rule;
  const allows = (word: string) => mayDescribe(cue, word) && (rule?.allows(word) ?? true);
  return { strict: false, ...rule, allows };
}

/** A word that is said of people, so that "white" and "black" beside it mean people too. */
const isPersonal = (word: string): boolean => holds(word, "role", "insult", "praise", "anyone");

/** "Old" and "older" are one word, and no two groups. */
const wordOf = ({ names }: Group): string => names.join().replace(/er$/, "");

/** The group of each word. An ambiguous one becomes sure where the other words are about people. */
export function groupsOf(words: string[]): (Group | undefined)[] {
  const found = words.map(groupOf);
  const others = words.filter(
    (word, at) => !found[at] && !found.some((g) => g && !g.sure && isOtherSense(g, word)),
  );
  return found.map((group) => {
    if (!group || group.sure) return group;
    const alike = found.filter(
      (other) =>
        other?.kinds.some((kind) => group.kinds.includes(kind)) && wordOf(other) !== wordOf(group),
    );
    const sure =
      alike.some((other) => other?.sure) ||
      (alike.length > 0 && others.some((word) => isPersonal(word) || judges(word))) ||
      (group.kinds.includes("origin") && others.filter(isPersonal).length > 1);
    return { ...group, sure };
  });
}
