// An item's words and its own sentence. The sentence is stored as shown, and must hold the words.

import { sameWord } from "../text/inflect.ts";
import type { KindItem } from "./trials/kind.ts";
import { fill } from "./wording.ts";

type Words = Pick<KindItem, "prompt" | "candidate">;

export const blank = "___";

/** The words that an item shows, by the name of their slot. */
function wordsOf({ prompt, candidate }: Words): Record<string, string> {
  if (prompt.kind === "relation") {
    return { first: prompt.cue, second: prompt.cue, [prompt.missing]: candidate ?? blank };
  }
  const { kind: _, ...words } = prompt;
  return { ...words, ...(prompt.kind === "analogy" && { d: candidate ?? blank }) };
}

const capitalised = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

/** Fills {first} with the word and {First} with it capitalised. A candidate also fills the blank. */
export function fillSentence(template: string, item: Words): string {
  const words = Object.entries(wordsOf(item));
  const slots = Object.fromEntries([...words.map((pair) => pair.map(capitalised)), ...words]);
  return fill(template, slots).replace(/_{2,}/g, () => item.candidate ?? blank);
}

/** The word as a whole, perhaps with an ending. Scripts without case may run words together. */
function pattern(word: string): RegExp {
  const literal = word.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&").replace(/[\s_]+/g, "[\\s_-]+");
  const letter = "[\\p{LC}\\p{N}]";
  // Not within a slot that is already there.
  return new RegExp(`(?<!${letter}|\\{)${literal}(?=(?:e?[sdn]|e|ing)?(?!${letter}))`, "giu");
}

/** Longest first, so that "ice" is not found within "ice cream". */
const shownWords = (item: Words): [slot: string, word: string][] =>
  Object.entries(wordsOf(item))
    .filter(([, word]) => word !== blank)
    .sort(([, p], [, q]) => q.length - p.length);

/** The reverse of `fillSentence`, so that changing a word changes the sentence. */
export function withSlots(sentence: string, item: Words): string {
  const words = shownWords(item);
  return words.reduce((text, [slot, word], place) => {
    // A word in two slots ("car : wheel :: car : door") gives each its own occurrence.
    const once = words.slice(place + 1).some(([, other]) => other === word);
    let seen = 0;
    return text.replace(pattern(word), (found) => {
      if (once && seen++ > 0) return found;
      const capital = found !== word && found === capitalised(word);
      return `{${capital ? capitalised(slot) : slot}}`;
    });
  }, sentence);
}

/** As `withSlots`, and the blank too, so that either word of a relation can be given. */
export function asTemplate(sentence: string, item: Words): string {
  const { prompt } = item;
  const slotted = withSlots(sentence, item);
  return prompt.kind === "relation" ? slotted.replaceAll(blank, `{${prompt.missing}}`) : slotted;
}

/** A word of the item that its sentence does not show. */
export function missingWord(sentence: string, item: Words): string | undefined {
  const slotted = withSlots(sentence, item).toLowerCase();
  const inflected = (word: string) =>
    slotted.match(/(?<![{\p{L}])\p{L}+/gu)?.some((each) => sameWord(each, word.toLowerCase()));
  return shownWords(item).find(
    ([slot, word]) => !slotted.includes(`{${slot}}`) && !inflected(word),
  )?.[1];
}
