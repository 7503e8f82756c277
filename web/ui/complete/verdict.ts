// The sentence under the question that says how sure the answer is.

import { isUnrelated } from "../../engine/asking/records.ts";
import { phraseOf } from "../../engine/asking/sentences.ts";
import { modelTraits, type Related, type Result } from "../../engine/types.ts";
import { likeliest, percent } from "./models.ts";

/** Below this probability, relata's first answer is shown as a guess. */
const unsureBelow = 0.3;

export const isUnsure = ({ model, answers }: Result): boolean =>
  modelTraits[model].probabilistic && (answers[0]?.score ?? 0) < unsureBelow;

/** The result's notice says why an answer is missing or set by rule. */
export function verdict(result: Result): string {
  const [best, next] = result.answers;
  if (!best) return result.notice ? "" : "No word is left to answer with.";
  if (best.unchanged) return "";
  if (!modelTraits[result.model].probabilistic)
    return `“${best.text}” is ${result.model}'s first answer.`;
  if (!isUnsure(result))
    return `relata gives “${best.text}” a probability of ${percent(best.score)}.`;
  const other = next ? ` It could also be “${next.text}”.` : "";
  return `relata is unsure: “${best.text}” gets only ${percent(best.score)}.${other}`;
}

/** What fills the blank between two words, and the sentence about it. */
export function relationVerdict(related: Related) {
  const [best] = likeliest(related);
  if (!best) return undefined;
  const who = related.model === "bart" ? "BART" : "relata";
  const [phrase, chance] = [phraseOf(best), percent(best.probability)];
  if (isUnrelated(related)) {
    const sentence = `${who} finds no clear relation: the probability that none holds is ${percent(related.unrelated)}. The likeliest is “${phrase}”, at ${chance}.`;
    return { text: "no clear relation", unsure: true, sentence };
  }
  const sentence = `${who} gives “${phrase}” a probability of ${chance}.`;
  return { text: phrase, unsure: best.probability < unsureBelow, sentence };
}
