// The engine's results, less what the rules refuse. gate.ts fetches this when a question needs it.

import { modelTraits } from "../../../build/wasm/lists.ts";
import { findRelation } from "../asking/relations.ts";
import type { Analogues } from "../stimuli/types.ts";
import type {
  Answer,
  AskOptions,
  Pair,
  Question,
  Reading,
  Related,
  RelationInfo,
  Result,
} from "../types.ts";
import { analogyRule } from "./analogies.ts";
import { mayRelate, relationRule } from "./relations.ts";
import { groupsOf, type Rule } from "./rules.ts";
import { judgesStandIn } from "./stand-ins.ts";
import { level, notices } from "./wording.ts";

export { fairMapping } from "./mappings.ts";

/** Under a strict rule, a word that the model puts lower than this is no answer, however fair. */
export const searched = 200;
/** If the model's first so many are all refused, the fair words after them are beside the point. */
const leading = 20;

const isName = (reading?: Reading): boolean => /^\p{Lu}/u.test(reading?.entries.join(" ") ?? "");

export function ruleOf(
  question: Question,
  relations: RelationInfo[],
  [a, , c]: Reading[],
): Rule | undefined {
  if (question.kind === "analogy")
    return analogyRule(question.a, question.b, question.c, isName(a) && isName(c));
  if (question.kind === "pair") return undefined;
  const { relation } = findRelation(relations, question.relation);
  return relationRule(question.cue, { relation, converse: question.missing === "first" });
}

/**
 * `complete` gives the model's own answers. Ranks count only the answers that are kept. Calls about
 * one question may share their `verdicts`.
 */
export async function fairResult(
  question: Question,
  relations: RelationInfo[],
  options: AskOptions,
  complete: (options: AskOptions) => Promise<Result>,
  verdicts = new Map<string, boolean>(),
): Promise<Result> {
  const { readings, model } = await complete({ top: 1 });
  const rule = ruleOf(question, relations, readings);
  const { top = 10 } = options;
  // `complete` says what is wrong with such a number.
  if (!rule || !(Number.isInteger(top) && top > 0)) return complete(options);
  const allowed = ({ text }: Answer) =>
    verdicts.get(text) ?? verdicts.set(text, rule.allows(text)).get(text);
  const keep = ({ answers }: Result) =>
    !rule.strict || answers.slice(0, leading).some(allowed) ? answers.filter(allowed) : [];

  let depth = rule.strict ? searched : top + searched;
  // A model's shortlist needs only part of the vocabulary, and often settles the matter.
  const short = modelTraits[model].usesLinks && top <= leading && !options.rankOf?.length;
  let raw = await complete({ ...options, top: short ? leading : depth });
  if (short && !rule.unchanged) {
    const kept = keep(raw).length;
    if (kept < top && (kept > 0 || !rule.strict)) raw = await complete({ ...options, top: depth });
  }
  if (rule.unchanged && modelTraits[raw.model].usesLinks) {
    return {
      ...raw,
      answers: [{ text: rule.unchanged.trim(), score: 1, unchanged: true }],
      ranks: raw.ranks.map(({ text }) => {
        const rank = rule.allows(text) ? 1 : null;
        return { text, rank, score: rank };
      }),
      notice: notices.unchanged(rule.unchanged.trim()),
    };
  }
  while (!rule.strict && raw.answers.length === depth && keep(raw).length < top) {
    depth *= 4;
    raw = await complete({ ...options, top: depth });
  }

  const deepest = Math.max(0, ...raw.ranks.map(({ rank }) => rank ?? 0));
  const ranked =
    !rule.strict && deepest > depth
      ? await complete({ ...options, top: deepest, explain: false })
      : raw;
  const places = new Map(keep(ranked).map((answer, index) => [answer, index + 1]));
  const placeOf = (rank: number | null) => places.get(ranked.answers[(rank ?? 0) - 1] as Answer);

  const answers = keep(raw).slice(0, top);
  for (const { evidence } of rule.strict ? answers : []) {
    if (evidence) evidence.links = level(evidence.links);
  }
  return {
    ...raw,
    answers,
    ranks: raw.ranks.map((each) => {
      const rank = placeOf(each.rank) ?? null;
      return { ...each, rank, score: rank && each.score };
    }),
    ...(answers[0] !== raw.answers[0] && { notice: answers[0] ? notices.some : notices.none }),
  };
}

export function fairRelated(pair: Pair, related: Related): Related {
  const groups = groupsOf(pair);
  const judged = judgesStandIn(pair);
  if (!judged && !groups.some(Boolean)) return related;
  const relations = related.relations.filter((directed) => !judged && mayRelate(pair, directed));
  if (relations.length === 0) return { ...related, relations, links: [], notice: notices.pair };
  const sure = groups.some((group) => group?.sure);
  return { ...related, relations, links: sure ? level(related.links) : related.links };
}

/** A pair that names a group is likened only to pairs of groups, and only as an analogy may be. */
export function fairAnalogues([a, b]: Pair, found: Analogues, top: number): Analogues {
  const places = (words: string[]) => groupsOf(words).map((group) => Boolean(group?.sure));
  const named = places([a, b]);
  const pairs = found.pairs.filter(({ first, second }) => {
    if (`${places([first, second])}` !== `${named}`) return false;
    const rule = named[1] && !named[0] ? analogyRule(b, a, second) : analogyRule(a, b, first);
    return rule?.allows(named[1] && !named[0] ? first : second) ?? true;
  });
  const left = pairs.length > 0 ? notices.some : notices.none;
  const notice = named.includes(true) && pairs[0] !== found.pairs[0] ? left : undefined;
  return { ...found, pairs: pairs.slice(0, top), ...(notice && { notice }) };
}
