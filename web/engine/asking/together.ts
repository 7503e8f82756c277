// One question put to several models or settings at once, for comparing them with people. They
// share one pass over the vocabulary, and list only the words that the comparison looks at.

import { spellingKey, spellingKeys } from "../../text/normalise.ts";
import { rulesFor } from "../fairness/gate.ts";
import type { Store } from "../pack/store.ts";
import type { Vocabulary } from "../pack/vocabulary.ts";
import type { Answer, Model, Question, Result, Settings } from "../types.ts";
import { Asking } from "./asking.ts";

export type Variant = Partial<Pick<Settings, "sigma2" | "power">> & { model: Model };

export interface TogetherOptions extends Partial<Settings> {
  rankOf: string[];
  /** How many answers of the whole vocabulary each list starts with, at least. */
  top: number;
  /** The same if a word to be ranked is rare. Being no answer, it ranks after them. */
  topIfRare?: number;
  /** Spellings, one a line. After `top`, a list goes on through only these and those of `rankOf`. */
  among?: string;
}

export interface Standing {
  /** Down to `rank`, or else the first `top`. */
  answers: Answer[];
  /** The best place among them of a word of `rankOf`. */
  rank?: number;
  /** Of each of those words; null for one that the model cannot give. */
  scores: (number | null)[];
}

/** The scanned words, by id and by `spellingKey`. */
class Spellings {
  readonly texts: string[];
  readonly #byKey = new Map<string, number[]>();
  #last = { lines: "", ids: [] as number[] };

  constructor(store: Store) {
    const lines = store.pack.spellings(0, store.scanned);
    this.texts = lines.split("\n");
    for (const [id, key] of spellingKeys(lines).split("\n").entries())
      this.#byKey.get(key)?.push(id) ?? this.#byKey.set(key, [id]);
  }

  spelled = (text: string): number[] => this.#byKey.get(spellingKey(text)) ?? [];

  /** The same lines come with every question of a comparison. */
  among(lines: string): number[] {
    if (lines !== this.#last.lines)
      this.#last = { lines, ids: lines.split("\n").flatMap(this.spelled) };
    return this.#last.ids;
  }
}

const spellingsOf = new WeakMap<Vocabulary, Spellings>();

/** Every scanned word must have arrived. */
export async function askTogether(
  store: Store,
  vocabulary: Vocabulary,
  question: Exclude<Question, { kind: "pair" }>,
  variants: Variant[],
  { rankOf, top, topIfRare = top, among = "", ...settings }: TogetherOptions,
): Promise<Standing[]> {
  const askings: Asking[] = [];
  for (const variant of variants) {
    const asking = await Asking.prepare(
      store,
      vocabulary,
      question,
      { ...settings, ...variant },
      false,
    );
    await asking.needCandidates();
    askings.push(asking);
  }
  const [first] = askings;
  if (!first) return [];
  const spellings = spellingsOf.get(vocabulary) ?? new Spellings(store);
  spellingsOf.set(vocabulary, spellings);

  const sought = await Promise.all(rankOf.map((text) => vocabulary.findAnyCase(text.trim())));
  const ids = Int32Array.from(sought.flat());
  const words = question.kind === "analogy" ? [question.a, question.b, question.c] : [question.cue];
  const readings = first.terms.map(({ reading }) => reading);
  const rules = await rulesFor(words, settings);
  const fair = rules?.ruleOf(question, store.relations, readings) ? rules : undefined;
  const head = ids.some((id) => id >= store.scanned) ? topIfRare : top;
  const values = store.core.completeTogether(
    store.pack,
    askings.map(({ query }) => query),
    await first.excluded(),
    first.settings.unfiltered,
    Math.min(head + (fair?.searched ?? 0), store.manifest.words),
    ids,
    Int32Array.from(spellings.among(among).concat(among ? rankOf.flatMap(spellings.spelled) : [])),
  );

  let next = 0;
  const take = (count: number) => {
    next += count;
    return values.subarray(next - count, next);
  };
  const verdicts = new Map<string, boolean>();
  const standings: Standing[] = [];
  for (const { model } of askings) {
    const listed = take(2 * (take(1)[0] as number));
    const ranks = rankOf.map((text, index): Result["ranks"][number] => {
      let best: Result["ranks"][number] = { text, rank: null, score: null };
      for (const _ of sought[index] ?? []) {
        const [rank = 0, score = 0] = take(2);
        if (rank > 0 && rank < (best.rank ?? Infinity)) best = { text, rank, score };
      }
      return best;
    });
    const answersTo = (count: number) =>
      Array.from({ length: Math.min(count, listed.length / 2) }, (_, at): Answer => {
        const id = listed[2 * at] as number;
        return {
          text: spellings.texts[id] ?? vocabulary.text(id),
          score: listed[2 * at + 1] as number,
        };
      });
    let kept: Pick<Result, "answers" | "ranks"> | undefined;
    if (fair) {
      const answers = answersTo(Infinity);
      const result = { model, readings, answers, ranks } as Result;
      kept = await fair.fairResult(
        question,
        store.relations,
        { top: answers.length || 1 },
        async (asked) => ({
          ...result,
          answers: answers.slice(0, asked.top),
        }),
        verdicts,
      );
    }
    const own = kept?.ranks ?? ranks;
    const best = own.reduce((least, { rank }) => Math.min(least, rank ?? least), Infinity);
    const rank = Number.isFinite(best) ? best : undefined;
    standings.push({
      answers: kept?.answers.slice(0, rank ?? top) ?? answersTo(rank ?? top),
      rank,
      scores: own.map(({ score }) => score),
    });
  }
  return standings;
}
