// Makes a balanced set of analogies: analogues supply the pairs, and `relata` checks each item.

import { seeded, shuffled } from "../../statistics/random.ts";
import { spellingKey } from "../../text/normalise.ts";
import { Asking } from "../asking/asking.ts";
import { findRelation } from "../asking/relations.ts";
import { exampleOf, fillIn, nameOf } from "../asking/sentences.ts";
import { RelataError } from "../errors.ts";
import type { Store } from "../pack/store.ts";
import type { Vocabulary } from "../pack/vocabulary.ts";
import type { Directed, Pair, Progress, Question } from "../types.ts";
import { findAnalogues } from "./analogues.ts";
import { foilsFor } from "./foils.ts";
import {
  type Design,
  type DesignedItem,
  type DesignRequest,
  type Distance,
  distanceBands,
  distances,
  stimulusLimits,
} from "./types.ts";

// These were set by reading items made with other seeds than the test's.
/** Of a pair with its seed, and of A:B with C:D. */
const leastFit = { seed: 0.75, item: 0.9 };
/** `relata`'s probability for the answer among all words, and at most for a foil among the options. */
const leastSureness = 0.35;
const mostFoilChance = 0.01;
/** Zipf frequency: words that most adults know. */
const leastFrequency = 3;
const sourcesTried = 6;

interface Seed {
  name: string;
  /** Candidates for A:B, and for C:D. */
  sources: Pair[];
  targets: Pair[];
}

function check({ count, foils = 3, distances: wanted = [] }: DesignRequest): void {
  const within = (value: number, most: number) =>
    Number.isInteger(value) && value > 0 && value <= most;
  const fault =
    (!within(count, stimulusLimits.items) && `A set has 1 to ${stimulusLimits.items} items.`) ||
    (!within(foils, stimulusLimits.foils) && `An item has 1 to ${stimulusLimits.foils} foils.`) ||
    (wanted.some((each) => !distances.includes(each)) &&
      `The distances are ${distances.join(", ")}.`);
  if (fault) throw new RelataError("input", fault);
}

export class Designer {
  /** The beginnings of the words so far, so that no word returns in another form either. */
  private readonly used = new Set<string>();
  private readonly random: () => number;

  constructor(
    private readonly store: Store,
    private readonly vocabulary: Vocabulary,
    private readonly request: DesignRequest,
    /** Whether a word may stand in an item. */
    private readonly admits: (word: string) => boolean,
  ) {
    check(request);
    this.random = seeded(request.seed ?? 1);
  }

  async design(onProgress?: Progress): Promise<Design> {
    const { count, seed = 1 } = this.request;
    const conditions = this.request.distances?.length
      ? this.request.distances
      : (["near", "far"] as const);
    const waiting = this.seedPairs();
    const seeds: Seed[] = [];
    const items: DesignedItem[] = [];
    const had = (condition: Distance) =>
      items.filter((item) => item.condition === condition).length;
    // Seeds take turns, and one that yields nothing more drops out.
    while (items.length < count) {
      const next = waiting.shift();
      const turn = next ? await this.grow(...next) : seeds.shift();
      if (!turn) break;
      const before = items.length;
      for (const [place, condition] of conditions.entries()) {
        const share = Math.ceil((count - place) / conditions.length);
        const item = had(condition) < share && (await this.itemOf(turn, condition));
        if (item) items.push(item);
      }
      if (items.length > before) seeds.push(turn);
      await onProgress?.(items.length, count);
    }
    return { items, seed, pack: this.store.manifest.hash };
  }

  private seedPairs(): [pair: Pair, named?: Directed][] {
    const { relations = [], pairs = [] } = this.request;
    const all = this.store.relations;
    // Word forms and the like make poor analogies of meaning.
    const everyday = all.filter(
      ({ source, category }) => source === "relata" && category !== "Word forms",
    );
    const named =
      relations.length + pairs.length > 0
        ? relations.map((name) => findRelation(all, name))
        : shuffled(everyday, this.random).map((relation) => ({ relation, converse: false }));
    return [
      ...named.map((directed): [Pair, Directed] => [exampleOf(directed), directed]),
      ...pairs.map((pair): [Pair] => [pair]),
    ];
  }

  private stem(word: string): string {
    return spellingKey(word)
      .replace(/(ing|ed|es|s|e|y)$/, "")
      .slice(0, 6);
  }

  private alike(one: string, other: string): boolean {
    return this.stem(one).slice(0, 4) === this.stem(other).slice(0, 4);
  }

  private free(word: string): boolean {
    return !this.used.has(this.stem(word)) && /^\p{L}+$/u.test(word) && this.admits(word);
  }

  private async grow(pair: Pair, named?: Directed): Promise<Seed> {
    const { store, vocabulary } = this;
    const [a, b] = pair;
    const judge = await this.prepare(named ? fillIn(a, named) : { kind: "pair", a, b }, true);
    const find = async (topic?: string) => {
      const { pairs } = await findAnalogues(store, vocabulary, pair, { top: 80 }, { named, topic });
      const known: Pair[] = [];
      for (const { first, second } of pairs) {
        const ids = await this.idsOf([first, second]);
        const common = ids.every((id) => vocabulary.facts(id).frequency >= leastFrequency);
        if (common && !this.alike(first, second)) known.push([first, second]);
      }
      const fits = await judge.judge(known);
      const kept: Pair[] = [];
      for (const [at, [c, d]] of known.entries()) {
        const question: Question = named ? fillIn(c, named) : { kind: "analogy", a, b, c };
        if ((fits[at] ?? 0) >= leastFit.seed && (await this.gives(question, d))) kept.push([c, d]);
      }
      // The best stay near the front, but each seed gives another set.
      return kept
        .map((each, place) => ({ each, place: place + 20 * this.random() }))
        .sort((p, q) => p.place - q.place)
        .map(({ each }) => each);
    };
    const sources = await find();
    return {
      name: named ? nameOf(named) : pair.join(" : "),
      sources,
      targets: this.request.topic ? await find(this.request.topic) : sources,
    };
  }

  private async idsOf(words: string[]): Promise<number[]> {
    return (await Promise.all(words.map((word) => this.vocabulary.find(word)))) as number[];
  }

  private async itemOf(seed: Seed, condition: Distance): Promise<DesignedItem | undefined> {
    const [least, most] = distanceBands[condition];
    const free = (pair: Pair) => pair.every((word) => this.free(word));
    for (const target of seed.targets.filter(free)) {
      let tried = 0;
      for (const source of seed.sources.filter((pair) => pair[0] !== target[0] && free(pair))) {
        const words = [...source, ...target];
        const ids = (await this.idsOf(words)).map((id) => Int32Array.of(id));
        const distance = this.store.core.pairDistance(this.store.pack, ids);
        const distinct = new Set(words.map((word) => this.stem(word))).size === words.length;
        if (distance < least || distance > most || !distinct) continue;
        const item = await this.checked(source, target);
        if (item) return { ...item, relation: seed.name, condition, distance };
        if (++tried === sourcesTried) break;
      }
    }
    return undefined;
  }

  private prepare(question: Question, choosing: boolean): Promise<Asking> {
    return Asking.prepare(this.store, this.vocabulary, question, {}, choosing);
  }

  /** Whether the model gives this answer first, and with some assurance. */
  private async gives(question: Question, answer: string): Promise<boolean> {
    const [first] = (await (await this.prepare(question, false)).complete({ top: 1 })).answers;
    return first?.text === answer && first.score >= leastSureness;
  }

  /** The item, if its pairs are related alike, each gives the other's second word, and no foil is near it. */
  private async checked([a, b]: Pair, [c, d]: Pair) {
    const fitOf = async ([a, b]: Pair, other: Pair) =>
      (await (await this.prepare({ kind: "pair", a, b }, true)).judge([other]))[0] ?? 0;
    const fit = ((await fitOf([a, b], [c, d])) + (await fitOf([c, d], [a, b]))) / 2;
    if (fit < leastFit.item) return undefined;
    const sure =
      (await this.gives({ kind: "analogy", a, b, c }, d)) &&
      (await this.gives({ kind: "analogy", a: c, b: d, c: a }, b));
    if (!sure) return undefined;

    const ids = (await this.idsOf([c, d])) as [number, number];
    const { answer, foils: matched } = await foilsFor(this.store, this.vocabulary, ids);
    const asking = await this.prepare({ kind: "analogy", a, b, c }, true);
    const words = [a, b, c, d];
    const foils = [];
    const wanted = this.request.foils ?? 3;
    for (const foil of matched.slice(0, 5 * wanted)) {
      if (!this.free(foil.word) || words.some((word) => this.alike(word, foil.word))) continue;
      const { ranks } = await asking.choose([d, foil.word], [foil.word]);
      if ((ranks[0]?.score ?? 1) > mostFoilChance) continue;
      words.push(foil.word);
      if (foils.push(foil) < wanted) continue;
      for (const word of words) this.used.add(this.stem(word));
      return { a, b, c, answer, foils, options: shuffled(words.slice(3), this.random), fit };
    }
    return undefined;
  }
}
