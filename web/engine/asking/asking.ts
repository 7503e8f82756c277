// Puts one question to the module, after loading what it needs.

import { modelTraits, settledAnswers } from "../../../build/wasm/lists.ts";
import type { Query } from "../../../build/wasm/relata.mjs";
import { optionKey } from "../../text/normalise.ts";
import { RelataError } from "../errors.ts";
import { linkPhrases } from "../pack/links.ts";
import { type Part, relationParts } from "../pack/manifest.ts";
import type { Store } from "../pack/store.ts";
import type { Term, Vocabulary } from "../pack/vocabulary.ts";
import {
  type Answer,
  type AskOptions,
  defaultSettings,
  type FeatureGroup,
  featureGroups,
  type Lookups,
  lookupChoices,
  type Model,
  models,
  type Pair,
  type Question,
  type Result,
  type Settings,
} from "../types.ts";
import { isNearlyLoaded, needLikely, needShortlist } from "./candidates.ts";
import { settingRanges } from "./ranges.ts";
import { findRelation } from "./relations.ts";

const mostOptions = 20_000;

const noWords = new Int32Array();

/** A pack may lack it. */
const optionalPart: Part = "encoder";
/** A provisional answer of a model that uses links does not wait for these. */
const lateParts: Part[] = [optionalPart, "weights"];

const partsFor = (model: Model, named: boolean, choosing: boolean): readonly Part[] =>
  modelTraits[model].parts[named ? 1 : 0][choosing ? 1 : 0];

/** Without the default model, offsets answer analogies best (docs/own-data.md). */
const fallbacks: Model[] = ["3cosadd", "3cosmul"];

/** The models that have their parts, the default first. */
export function modelsOf(store: Store): Model[] {
  const able = models.filter((model) =>
    partsFor(model, false, false).every((part) => part === optionalPart || store.has(part)),
  );
  return able[0] === models[0] ? able : [...new Set([...fallbacks, ...able])];
}

const unused: Record<Lookups, FeatureGroup[]> = {
  all: [],
  wordnet: ["associations"],
  none: ["associations", "wordnet"],
};

/** Groups of features as the module takes them. */
export const groupBits = (groups: FeatureGroup[]): number =>
  groups.reduce((bits, group) => bits | (1 << featureGroups.indexOf(group)), 0);

function settingsOf(options: Partial<Settings>): Settings {
  const settings = {
    sigma2: options.sigma2 ?? defaultSettings.sigma2,
    power: options.power ?? defaultSettings.power,
    unfiltered: options.unfiltered ?? defaultSettings.unfiltered,
    includeQuery: options.includeQuery ?? defaultSettings.includeQuery,
    excludeForms: options.excludeForms ?? defaultSettings.excludeForms,
    lookups: options.lookups ?? defaultSettings.lookups,
  };
  if (!lookupChoices.includes(settings.lookups)) {
    throw new RelataError("input", `lookups must be one of ${lookupChoices.join(", ")}.`);
  }
  for (const name of ["sigma2", "power"] as const) {
    const { max } = settingRanges[name];
    if (!(settings[name] > 0 && settings[name] <= max)) {
      throw new RelataError("input", `${name} must be above 0 and at most ${max}.`);
    }
  }
  return settings;
}

/** A question with its words read. */
export class Asking {
  private constructor(
    private readonly store: Store,
    private readonly vocabulary: Vocabulary,
    readonly model: Model,
    readonly settings: Settings,
    readonly terms: Term[],
    readonly query: Query,
    /** Whether it answers without all that the model needs. */
    private readonly hurried: boolean,
  ) {}

  /** `choosing` is for scoring given options or pairs instead of the vocabulary. */
  static async prepare(
    store: Store,
    vocabulary: Vocabulary,
    question: Question | { kind: "pairs of"; relation: string },
    options: AskOptions,
    choosing: boolean,
  ): Promise<Asking> {
    const settings = settingsOf(options);
    const supported = modelsOf(store);
    const model = options.model ?? (supported[0] as Model);
    if (!supported.includes(model)) {
      const why = models.includes(model) ? "This pack does not support" : "There is no model";
      throw new RelataError("input", `${why} "${model}". Choose from ${supported.join(", ")}.`);
    }

    let relation = -1;
    if ("relation" in question) {
      const found = findRelation(store.relations, question.relation).relation;
      const converse = "missing" in question && question.missing === "first";
      relation = 2 * store.relations.indexOf(found) + Number(converse);
    }
    const cue = "c" in question ? question.c : "cue" in question ? question.cue : undefined;
    const texts = [
      "a" in question ? question.a : undefined,
      "b" in question ? question.b : undefined,
      cue,
    ];
    const { usesLinks } = modelTraits[model];
    const read = async (text?: string) => {
      if (text === undefined) return undefined;
      // A word's links are fetched beside the word, and not after it.
      const id = usesLinks ? await vocabulary.identify(text.trim()) : undefined;
      if (id !== undefined) await store.needLinks([id]);
      const term = await vocabulary.read(text, settings.unfiltered);
      if (usesLinks) await store.needLinks(term.ids.slice(-1));
      return term;
    };
    const ownFile = usesLinks && store.hasRelationFile(relation >> 1);
    const parts = partsFor(model, relation >= 0, choosing).filter(
      (part) => !(ownFile && relationParts.includes(part)),
    );
    const hurrying = options.provisional === true && !choosing && !store.hasAllWords;
    const needsCore = usesLinks && !options.provisional && !store.hasCore();
    const searching = cue !== undefined && !choosing;
    const [terms] = await Promise.all([
      Promise.all(texts.map(read)),
      ownFile && store.needRelation(relation >> 1),
      store.need(...parts.filter((part) => !(hurrying && usesLinks && lateParts.includes(part)))),
      needsCore && (searching ? store.needCentres() : store.needCore()),
    ]);
    const [a = noWords, b = noWords, c = noWords] = terms.map((term) => term?.ids);
    const { sigma2, power } = settings;
    const without = groupBits(unused[settings.lookups]);
    const query = { model: models.indexOf(model), sigma2, power, relation, a, b, cue: c, without };
    // The core comes last, so that it fills the link while the small files make their round trips.
    if (needsCore && searching)
      await Promise.all([store.needCore(), needShortlist(store, vocabulary, query)]);
    const ready = usesLinks && store.hasCore() && store.hasLoaded(parts);
    const hurried = hurrying && !(ready && isNearlyLoaded(store, query));
    return new Asking(
      store,
      vocabulary,
      model,
      settings,
      terms.filter((term) => term !== undefined),
      query,
      hurried,
    );
  }

  /** The best words. A provisional answer is the best of those that are loaded. */
  async complete(
    { top = 10, rankOf = [], explain, provisional }: AskOptions,
    signal?: AbortSignal,
  ): Promise<Result> {
    const { store, vocabulary, query, settings } = this;
    if (!(Number.isInteger(top) && top > 0)) {
      throw new RelataError("input", "The number of answers must be a whole number above 0.");
    }
    const { usesLinks } = modelTraits[this.model];
    const whole = !usesLinks || top > settledAnswers || rankOf.length > 0;
    const [excluded] = await Promise.all([
      this.excluded(),
      this.needCandidates(signal),
      whole && !provisional && store.needAllWords(),
    ]);
    const sought = await Promise.all(rankOf.map((text) => vocabulary.findAnyCase(text.trim())));
    const { words, scores, ranks, rankedScores } = store.pack.complete(
      query,
      excluded,
      settings.unfiltered,
      Math.min(top, store.manifest.words),
      Int32Array.from(sought.flat()),
    );
    const answers = Array.from(words, (id, index): Answer => {
      return { text: vocabulary.text(id), score: scores[index] as number };
    });
    if (usesLinks) this.explain(answers, words, explain);
    let next = -1;
    return this.result({
      answers,
      ranks: rankOf.map((text, index) => {
        const places = (sought[index] ?? []).map(() => ++next).filter((place) => ranks[place]);
        const [best] = places.sort((x, y) => (ranks[x] as number) - (ranks[y] as number));
        if (best === undefined) return { text, rank: null, score: null };
        return { text, rank: ranks[best] as number, score: rankedScores[best] as number };
      }),
      unknown: [],
      provisional: this.hurried || (whole && !store.hasAllWords),
    });
  }

  /** The words that may not be answers. */
  async excluded(): Promise<Int32Array> {
    const { vocabulary, query, settings } = this;
    const forms = settings.excludeForms ? await vocabulary.formsOf(query.cue.at(-1) as number) : [];
    const own = settings.includeQuery ? [] : this.terms.flatMap(({ ids }) => [...ids]);
    return Int32Array.from([...own, ...forms]);
  }

  /** Ranks words, or pairs written "x:y". Tied options keep the order of their spellings. */
  async choose(options: string[], rankOf: string[] = []): Promise<Result> {
    if (options.length > mostOptions) {
      throw new RelataError("input", `A question may have at most ${mostOptions} options.`);
    }
    const pairs = this.query.cue.length === 0;
    const texts = [...new Set(options)];
    const split = (text: string): string[] => {
      const words = pairs ? text.split(":") : [text];
      if (words.length === (pairs ? 2 : 1)) return words;
      throw new RelataError("input", `The option "${text}" is not a pair such as "robin:bird".`);
    };
    const read = await this.readAll(texts.map(split));
    const known = texts.filter((_, index) => read[index]);
    const words = read.flatMap((each) => each ?? []);
    const { pack } = this.store;
    const scores = pairs
      ? pack.scorePairs(this.query, words, true)
      : pack.scoreWords(this.query, words);
    const answers = known
      .map((text, index) => ({ text, score: scores[index] as number }))
      .sort((x, y) => y.score - x.score || (x.text < y.text ? -1 : 1));
    const places = new Map(
      answers.map(({ text }, index) => [optionKey(text), index + 1] as const).reverse(),
    );
    return this.result({
      answers,
      ranks: rankOf.map((text) => {
        const rank = places.get(optionKey(text)) ?? null;
        return { text, rank, score: rank && (answers[rank - 1] as Answer).score };
      }),
      unknown: texts.filter((_, index) => !read[index]),
      provisional: false,
    });
  }

  /** How well each pair has the relation; null for one with an unknown word. */
  judge(pairs: string[][]): Promise<(number | null)[]> {
    return this.scoreEach(pairs, (words) => this.store.pack.scorePairs(this.query, words, false));
  }

  /** How like A:B's relation each pair's is, judged from A:B. */
  likeness(pairs: string[][]): Promise<(number | null)[]> {
    return this.scoreEach(pairs, (words) => this.store.pack.likeness(this.query, words));
  }

  private async scoreEach(
    pairs: string[][],
    score: (words: Int32Array[]) => ArrayLike<number>,
  ): Promise<(number | null)[]> {
    const read = await this.readAll(pairs);
    const scores = score(read.flatMap((each) => each ?? []));
    let next = 0;
    return read.map((each) => (each ? (scores[next++] as number) : null));
  }

  /** The relational similarity of A:B and another pair. */
  async similarity(pair: Pair): Promise<number> {
    const terms = await Promise.all(pair.map((text) => this.vocabulary.read(text)));
    await this.readAll([pair]);
    const [first = noWords, second = noWords] = terms.map(({ ids }) => ids);
    return this.store.pack.similarity(this.query, first, second);
  }

  /** A model without links has no shortlist: its final answer needs every scanned word. */
  async needCandidates(signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted();
    const { store, vocabulary, query } = this;
    const { usesLinks } = modelTraits[this.model];
    if (this.hurried) await needLikely(store, vocabulary, query, usesLinks);
    else if (usesLinks) await needShortlist(store, vocabulary, query, signal);
  }

  /** The ids of each list's words, or undefined for a list with an unknown word. */
  private async readAll(lists: string[][]): Promise<(Int32Array[] | undefined)[]> {
    const read = await Promise.all(
      lists.map(async (list) => {
        const terms = await Promise.all(list.map((text) => this.vocabulary.tryRead(text)));
        return terms.every((term) => "ids" in term) ? terms.map(({ ids }) => ids) : undefined;
      }),
    );
    if (modelTraits[this.model].usesLinks) {
      await this.store.needCore();
      await this.store.needLinks(
        read.flatMap((list = []) => list.map((ids) => ids.at(-1) as number)),
      );
    }
    return read;
  }

  private explain(answers: Answer[], words: Int32Array, withEvidence = false): void {
    const recalled = this.store.pack.recalled(this.query, words);
    for (const [index, answer] of answers.entries()) {
      answer.basis = recalled[index] ? "recalled" : "inferred";
    }
    if (!withEvidence) return;
    const weights = this.store.pack.evidence(this.query, words);
    const cue = this.query.cue.at(-1) as number;
    for (const [index, answer] of answers.entries()) {
      answer.evidence = {
        groups: featureGroups.map((group, column) => ({
          group,
          weight: weights[index * featureGroups.length + column] as number,
        })),
        links: linkPhrases(this.store, cue, words[index] as number, this.settings.lookups),
        between: [this.vocabulary.text(cue), answer.text],
      };
    }
  }

  private result(found: Pick<Result, "answers" | "ranks" | "unknown" | "provisional">): Result {
    const { hash, seed } = this.store.manifest;
    const readings = this.terms.map(({ reading }) => reading);
    return { model: this.model, ...found, readings, settings: this.settings, pack: hash, seed };
  }
}
