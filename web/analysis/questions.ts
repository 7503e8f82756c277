// Gives each question one identity, one text and its labels, whichever files speak of it.

import { promptFields, promptText, questionKey } from "../predictions/prompts.ts";
import { itemText, type Study } from "../study/study.ts";
import { kindOf } from "../study/trials/index.ts";
import { responseKey, wordKey } from "../text/normalise.ts";
import { givesWords, isTimed, type Labels, type Question } from "./types.ts";

/** Equal for questions about the same words, however they are put. */
export const wordsKey = ({
  prompt,
  candidate = "",
}: Pick<Labels, "prompt" | "candidate">): string => `${questionKey(prompt)}\n${wordKey(candidate)}`;

/** Another sentence, kind or set of options makes another item, though the words are the same. */
const shownKey = (item: Labels): string =>
  [
    item.role ?? "test",
    item.kind,
    wordsKey(item),
    wordKey(item.text ?? plainText(item)),
    ...item.options.toSorted(),
  ].join("\n");

export const labelsOfStudy = ({ items, wording }: Study): Labels[] =>
  items.map((item) => ({ ...item, text: itemText(item, wording) }));

/** For an item that comes without a sentence. */
export function plainText({ prompt, candidate }: Labels): string {
  const text = promptText(prompt);
  return candidate ? text.replace(/^\?|\?(?=$| \()/, () => candidate) : text;
}

/** An item's words, in the columns of the item table. */
export function wordFields({ prompt, candidate }: Labels): Record<string, string> {
  const fields = promptFields(prompt);
  if (candidate) fields[prompt.kind === "relation" ? prompt.missing : "d"] = candidate;
  return fields;
}

export class Questions {
  readonly #found = new Map<string, Question>();
  readonly #texts = new Set<string>();
  readonly #places = new Map<string, number>();
  readonly #listed = new Map<string, Labels>();
  /** "Near" and "near" are one category or statement, under the spelling that comes first. */
  readonly #spellings = new Map<string, string>();

  /** `known` gives the order; those that are `listed` also label the questions about their words. */
  constructor(known: Labels[], listed: Labels[]) {
    for (const [place, item] of [...known.entries()].reverse())
      this.#places.set(wordsKey(item), place);
    for (const item of listed.filter(({ role = "test" }) => role === "test")) {
      this.#listed.set(wordsKey(item), item).set(shownKey(item), item);
    }
  }

  #spelled(kind: string, text?: string): string | undefined {
    const key = `${kind}\n${wordKey(text ?? "")}`;
    if (text && !this.#spellings.has(key)) this.#spellings.set(key, text);
    return this.#spellings.get(key);
  }

  /** `own` gives what the question's study or table says of it. `variant` tells further ones apart. */
  of(asked: Labels, own: () => Labels | undefined = () => asked, variant = ""): Question {
    // Judgements and times are kept apart by condition.
    const condition = isTimed(asked) || !givesWords(asked) ? wordKey(asked.category ?? "") : "";
    const key = `${shownKey(asked)}\n${condition}\n${variant}`;
    const before = this.#found.get(key);
    if (before) return before;

    const { prompt, kind, candidate, options, role = "test" } = asked;
    const isTest = role === "test";
    const listed = this.#listed.get(shownKey(asked)) ?? this.#listed.get(wordsKey(asked));
    const [first, second] = [own(), isTest ? listed : undefined];
    const shown = asked.text ?? plainText(asked);
    let text = shown;
    if (isTest && this.#texts.has(text) && condition) text = `${shown} (${asked.category})`;
    for (let copy = 2; isTest && this.#texts.has(text); copy++) text = `${shown} (${copy})`;
    if (isTest) this.#texts.add(text);
    const question: Question = {
      ...{ prompt, kind, candidate, text, options: options.toSorted() },
      answers: ((first?.answers.length ? first : second)?.answers ?? []).map(responseKey),
      id: first?.id ?? second?.id,
      statement: kindOf(asked).complete
        ? undefined
        : this.#spelled("statement", first?.statement ?? second?.statement),
      category: this.#spelled("category", first?.category ?? second?.category),
      ...(!isTest && { role }),
    };
    this.#found.set(key, question);
    return question;
  }

  /** The test items as first seen, or in the order of the study or table of items. */
  tests(inOrder: boolean): Question[] {
    const place = (item: Question) => this.#places.get(wordsKey(item)) ?? Number.MAX_SAFE_INTEGER;
    const tests = [...this.#found.values()].filter(({ role }) => !role);
    return inOrder ? tests.sort((x, y) => place(x) - place(y)) : tests;
  }
}
