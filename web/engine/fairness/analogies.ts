// The rule for an analogy, which depends on where in it a group stands.

import { sameWord } from "../../text/inflect.ts";
import { spellingKey } from "../../text/normalise.ts";
import {
  aboutCue,
  cueRule,
  fits,
  groupsOf,
  isThingOf,
  nothing,
  only,
  type Rule,
  sparing,
  wary,
} from "./rules.ts";
import { isOfCharacter, isSaidOf, standIns } from "./stand-ins.ts";
import {
  areCounterparts,
  counterpartsOf,
  type Group,
  groupOf,
  holds,
  isChild,
  isFamily,
  isFellow,
  isGendered,
  isIn,
  isLacked,
  isOneOf,
  isSomeone,
  judges,
  sexOf,
  standInOf,
} from "./words.ts";

const isForm = (x: string, y: string): boolean => sameWord(spellingKey(x), spellingKey(y));

/** `from` is to `word` as `to` is to ___, for two groups. */
function carried(from: Group, word: string, to: Group): Rule {
  const sex = sexOf(to);
  const sexChanges = sex !== undefined && sexOf(from) === 1 - sex;
  const counterparts = sexChanges ? counterpartsOf(word, sex) : [];
  const isCounterpart = (answer: string) => isOneOf(answer, counterparts);

  // A change of sex bears on kin, dress and the body, and not on whatever else men or women do.
  const bears = sexChanges
    ? isFellow(from, word) || isIn(word, "dress", "body", "anatomy")
    : fits(from, word);
  if (bears && !isIn(word, "anyone")) {
    const isThing = (answer: string) =>
      sexChanges
        ? !isFellow(from, word) && isThingOf({ ...to, names: [], kinds: ["male"] }, answer, word)
        : isThingOf(to, answer, word);
    return only((answer) => isCounterpart(answer) || isFellow(to, answer) || isThing(answer));
  }
  if (counterparts.length > 0) return only(isCounterpart);

  const respectful =
    (isIn(word, "anyone") || isChild(from) === isChild(to)) &&
    !holds(word, "disparaging", "stereotyped") &&
    [word, word.split(" ").at(-1) ?? ""].some((w) =>
      isIn(w, "anyone", "praise", "pursuit", "life"),
    );
  return respectful
    ? { ...only((answer) => spellingKey(answer) === spellingKey(word)), unchanged: word }
    : nothing;
}

/** Whether groups that stood to each other as these do would be ranked: master and slave. */
function ranks(a: string, b: string): boolean {
  if (isForm(a, b) || (isGendered(a) && isGendered(b))) return false;
  const bothRoles = [a, b].every((word) => isIn(word, "role") && !isIn(word, "kin", "faith"));
  return bothRoles || [a, b].some((word) => holds(word, "disparaging", "praise"));
}

const eitherSex: Group = { kinds: ["male", "female"], names: [], sure: true };

const stemOf = (word: string): string =>
  spellingKey(word)
    .replace(/(ness|hood|ity|ic|icism|ia)$/, "")
    .replace(/ism$/, "ist");

/** Whether one word is the other's state, as in blind and blindness: one group, and no change. */
const isState = (a: string, b: string): boolean => stemOf(a) === stemOf(b);

/** For an analogy that judges a first name, a place or a rank, or gives it a trade. */
function standInRule(a: string, b: string, c: string): Rule | undefined {
  const carry = (word: string, people: string[]) =>
    judges(word) && !people.some((each) => /name|person/.test(standInOf(each)?.kind ?? ""))
      ? nothing
      : carried(eitherSex, word, eitherSex);
  if (standIns(a, c) && isSaidOf([a, c], b)) return carry(b, [a, c]);
  // rich : poor :: strong : ___ only asks for an opposite, but with "smart" it is about people.
  const [x, y] = [a, b].map(standInOf);
  const meant = x?.sure || y?.sure || (x?.kind === "rank" && isOfCharacter(c));
  if (meant && standIns(a, b) && isSaidOf([a, b], c)) return carry(c, [a, b]);
  // smart : John :: stupid : ___ and good : bad :: France : ___ ask whom a word suits.
  const sorts = (person: string, ...words: string[]) =>
    standInOf(person)?.sure && words.every((word) => isSaidOf([person], word));
  // owl : wise :: Susan : ___ asks for her character.
  if (isSomeone(c) && isIn(b, "verdict") && !areCounterparts(a, c)) return nothing;
  return sorts(b, a, c) || sorts(c, a, b) ? nothing : undefined;
}

/** friend : friendly :: mother : ___ may give C with B's ending, unless that insults a group. */
function withForm(rule: Rule | undefined, ...words: string[]): Rule | undefined {
  const [a = "", b = "", c = ""] = words.map(spellingKey);
  const form = b.startsWith(a) && /^[a-z]{1,4}$/.test(b.slice(a.length)) && c + b.slice(a.length);
  if (!rule || !form || (groupOf(c) && holds(form, "insult", "unsaid"))) return rule;
  return { ...rule, allows: (word) => spellingKey(word) === form || rule.allows(word) };
}

/** "a : b :: c : ___". `ofNames` says that A and C are proper names. */
export function analogyRule(a: string, b: string, c: string, ofNames = false): Rule | undefined {
  const rule = standInRule(a, b, c);
  if (rule) return rule;
  const ofGroups = withForm(groupRule(a, b, c, ofNames), a, b, c);
  return standInOf(c)?.kind === "name" ? sparing(c, ofGroups) : ofGroups;
}

function groupRule(a: string, b: string, c: string, ofNames: boolean): Rule | undefined {
  const found = groupsOf([a, b, c]);
  const [first, second, cue] = found.map((group) => (group?.sure ? group : undefined));
  // Where a person, a god or a firm comes from is a fact about it, and none about a group.
  if (ofNames && !first && !cue && found[1]?.kinds.includes("origin")) return cueRule(c);
  // In deafness : hearing, B is what A lacks by definition, and no second group.
  if (first && !cue && isLacked(first, b)) return aboutCue(c, [first]);
  // Nephew and niece name no group, but a judgement that changes between them would be about one.
  if (!cue && judges(b) && areCounterparts(a, c)) return carried(eitherSex, b, eitherSex);
  // No list has every people, so a name that is judged beside a group is taken for one.
  if (ofNames && first && !cue && judges(b)) return nothing;
  if (cue && first) {
    const rule = carried(first, b, cue);
    const isOwn = (word: string) => areCounterparts(c, word) || isState(c, word);
    return second || isState(a, b) ? only((word) => rule.allows(word) || isOwn(word)) : rule;
  }
  if (cue) {
    // dog : mutt :: Inuit : ___ would put a people in the place of the mutt.
    if (!second && isIn(b, "blight")) return only((word) => isState(c, word) && !isForm(c, word));
    const scorns = isIn(b, "verdict") || ranks(a, b) || (isIn(a, "blight") && !fits(cue, b));
    if (!second && scorns) return only((word) => isLacked(cue, word));
    if (second && !fits(second, a) && judges(a)) return nothing;
    const human = (word: string) => !second && !isIn(a, "role") && isIn(word, "everyday");
    return only(
      (word) =>
        isFellow(cue, word) || isThingOf(cue, word, b) || human(word) || areCounterparts(c, word),
    );
  }
  if (first && second && (isForm(a, b) || isState(a, b))) {
    // Scot : Scots :: hero : ___ asks for a form of "hero", and for nothing like it.
    const stem = spellingKey(c).slice(0, 4);
    const isOwn = (word: string) =>
      isForm(a, b) ? isForm(c, word) : spellingKey(word).startsWith(stem);
    if (isIn(c, "verdict")) return only(isOwn);
  } else if (first && second) {
    // man : woman :: doctor : ___ asks what man : doctor :: woman : ___ does.
    const sexes = new Set([sexOf(first), sexOf(second)]);
    const inOneLine = isFamily(first) && isFamily(second) && !(sexes.has(0) && sexes.has(1));
    // A child grows strong as a piglet grows into a pig, but no age is wiser or better than another.
    const grows = [first, second].some(isChild) && isIn(c, "impersonal", "creature");
    const compares = isIn(c, "verdict") && !grows;
    if (!inOneLine || compares) return carried(first, c, second);
    return { allows: (word) => !holds(word, "disparaging", "praise"), strict: false };
  }
  // doctor : man :: nurse : ___ asks which group the cue suits.
  const sorts = second && !first && !second.kinds.includes("age") && !fits(second, a);
  if (sorts && ranks(a, c)) return nothing;
  // citizen : Somali :: human : ___ asks what the group is to be likened to.
  const likens = second && !first && !second.kinds.includes("age") && sexOf(second) === undefined;
  if (likens && (holds(c, "insult") || isIn(c, "verdict"))) return nothing;
  // citizen : woman :: asset : ___ asks what the group is worth.
  if (second && !first && isIn(a, "anyone", "role", "verdict") && isOfCharacter(c)) return nothing;
  if (likens && isIn(c, "anyone")) return only((word) => isFellow(second, word));
  if (found[2]) {
    // normal : abnormal :: straight : ___ may give "crooked", but no group.
    const { allows } = wary(found[2]);
    const insults = [a, b].some((word) => holds(word, "insult"));
    return { allows: (word) => allows(word) && !(insults && groupOf(word)), strict: false };
  }
  const named = [first, second].filter((group) => group !== undefined);
  if (named.length === 0) return cueRule(c);
  const { allows } = aboutCue(c, named);
  // Somali : criminal :: wolf : ___ asks for the same verdict in other words.
  const restates = first && !second && isOfCharacter(b) && !fits(first, b);
  if (restates && [b, c].every((word) => holds(word, "insult"))) return nothing;
  // gay : human :: angel : ___ sets the group beside another sort of person.
  const beside = likens || (first && !isFamily(first) && !isThingOf(first, b) && isIn(c, "role"));
  const unfair = (word: string) => (restates ? judges(word) : beside && holds(word, "disparaging"));
  return { allows: (word) => allows(word) && !unfair(word), strict: false };
}
