// Relations that users teach from a few examples.

import { taughtInfo } from "../asking/sentences.ts";
import { RelataError } from "../errors.ts";
import { hashOf, teachingParts } from "../pack/manifest.ts";
import type { Store } from "../pack/store.ts";
import type { Vocabulary } from "../pack/vocabulary.ts";
import {
  type Checked,
  defaultSettings,
  type HeldOut,
  models,
  type Pair,
  type Progress,
  type RelationInfo,
  type Taught,
} from "../types.ts";
import { idsOf, negativesFor } from "./fitting.ts";

export const exampleLimits = { least: 3, most: 500 };

/** Longer lists are held out a tenth at a time, instead of one at a time. */
const mostHeldOutSingly = 30;
/** BART measures its posterior on pairs of the vocabulary's first words (probePairs). */
const probedWords = 3000;

interface Example {
  pair: Pair;
  ids: Int32Array;
  counter: boolean;
}

interface Lesson {
  info: RelationInfo;
  examples: Example[];
  pool: Int32Array;
  unknown: string[];
}

function idsFor(examples: Example[], pool: Int32Array): [Int32Array, Int32Array] {
  const side = (wanted: boolean) =>
    examples.flatMap(({ ids, counter }) => (counter === wanted ? [...ids] : []));
  return [Int32Array.from(side(false)), Int32Array.from([...pool, ...side(true)])];
}

export class Teacher {
  /** The JSON of each taught relation that the store has now. */
  private keys: string[] = [];
  private readonly packHash: string;
  private inAnalogies = false;
  private untaught?: Store;

  constructor(
    private readonly store: Store,
    private readonly vocabulary: Vocabulary,
  ) {
    this.packHash = store.manifest.hash;
  }

  /**
   * The store that answers analogies and maps. They draw on every relation, so by default it is
   * one without the taught ones, unless the pack's files hold no others.
   */
  get analogyStore(): Store {
    const { manifest } = this.store;
    const hasOthers = manifest.relations.length > 0 && "weights" in manifest.parts;
    if (this.keys.length === 0 || this.inAnalogies || !hasOthers) return this.store;
    this.untaught ??= this.store.untaught(this.packHash);
    return this.untaught;
  }

  dispose(): void {
    this.untaught?.pack.delete();
  }

  /** See `Engine.teach`. */
  async teach(all: Taught[], inAnalogies: boolean): Promise<(string | null)[]> {
    const { store } = this;
    if (all.length > 0) await store.need(...teachingParts);
    const problems: (string | null)[] = all.map(() => null);
    const lessons: (Lesson & { key: string; index: number })[] = [];
    const refused = (index: number, error: unknown) => {
      if (!(error instanceof RelataError && error.kind === "input")) throw error;
      problems[index] = error.message;
    };
    for (const [index, taught] of all.entries()) {
      try {
        const lesson = await this.lessonOf(taught);
        if (store.has("ranker"))
          await store.needLinks(lesson.examples.flatMap(({ ids }) => [...ids]));
        lessons.push({ ...lesson, key: JSON.stringify(taught), index });
      } catch (error) {
        refused(index, error);
      }
    }
    // Results that draw on taught relations must not name the plain pack.
    const text = [this.packHash, ...lessons.map(({ key }) => key)].join();
    const hash = lessons.length > 0 ? await hashOf(new TextEncoder().encode(text)) : this.packHash;

    // Nothing waits from here on, so no question sees a list that is half changed.
    while (this.keys.some((key, index) => key !== lessons[index]?.key)) {
      store.pack.forget(store.relations.length - 1);
      store.relations.pop();
      this.keys.pop();
    }
    for (const { info, examples, pool, key, index } of lessons.slice(this.keys.length)) {
      try {
        store.pack.learn(...idsFor(examples, pool));
        store.relations.push(info);
        this.keys.push(key);
      } catch (error) {
        refused(index, error);
      }
    }
    store.manifest.hash = hash;
    this.inAnalogies = inAnalogies;
    return problems;
  }

  /** See `Engine.check`. */
  async check(taught: Taught, onProgress?: Progress): Promise<Checked> {
    const { examples, pool, unknown } = await this.lessonOf(taught);
    await this.store.needAllWords();
    const folds = examples.length > mostHeldOutSingly ? 10 : examples.length;
    const heldOut: HeldOut[] = [];
    const pack = this.store.pack.unlearned();
    try {
      for (let fold = 0; fold < folds; fold++) {
        const others = examples.filter((_, index) => index % folds !== fold);
        pack.learn(...idsFor(others, pool));
        for (let index = fold; index < examples.length; index += folds) {
          heldOut[index] = this.test(pack, examples[index] as Example);
        }
        pack.forget(0);
        // Lets the worker answer other questions between folds.
        await onProgress?.(fold + 1, folds);
      }
    } finally {
      pack.delete();
    }
    const positives = examples.filter(({ counter }) => !counter).length;
    const chance = positives / (examples.length + pool.length / 2);
    return { heldOut, unknown, folds, chance: chance * (1 - 1 / folds) };
  }

  /** The words of the examples that the vocabulary lacks. */
  async unknownWords({ pairs, counterExamples }: Taught): Promise<string[]> {
    const words = [...new Set([...pairs, ...counterExamples].flat())];
    const ids = await Promise.all(words.map((word) => this.vocabulary.find(word)));
    return words.filter((_, index) => ids[index] === undefined);
  }

  private test(pack: Store["pack"], { pair, ids, counter }: Example): HeldOut {
    const [cue, sought, none] = [ids.slice(0, 1), ids.slice(1), new Int32Array()];
    const ask = (model: "bart-gen" | "nearest") => {
      const query = { ...defaultSettings, model: models.indexOf(model), relation: 0, without: 0 };
      return pack.complete({ ...query, a: none, b: none, cue }, cue, false, 1, sought).ranks[0];
    };
    const [probability = 0] = pack.probabilities(cue, sought);
    const [rank, nearestRank] = [ask("bart-gen") || null, ask("nearest") || null];
    return { pair, counter, probability, rank, nearestRank };
  }

  private async lessonOf(taught: Taught): Promise<Lesson> {
    const { store, vocabulary } = this;
    const refuse = (why: string) => new RelataError("input", `“${taught.name}” ${why}.`);
    const given = [...taught.pairs, ...taught.counterExamples];
    if (given.length > exampleLimits.most) {
      throw refuse(`has ${given.length} pairs, and the limit is ${exampleLimits.most}`);
    }
    const unknown = await this.unknownWords(taught);
    const byIds = new Map<string, Example>();
    for (const [index, pair] of given.entries()) {
      const ids = await idsOf(vocabulary, [pair]);
      const counter = index >= taught.pairs.length;
      if (byIds.get(`${ids}`)?.counter === !counter) {
        throw refuse(`has ${pair.join(" : ")} as both an example and a counter-example`);
      }
      if (ids.length > 0 && !byIds.has(`${ids}`)) byIds.set(`${ids}`, { pair, ids, counter });
    }
    const examples = [...byIds.values()];
    const pairs = examples.filter(({ counter }) => !counter).map(({ pair }) => pair);
    if (pairs.length < exampleLimits.least) {
      const lacking = unknown.length > 0 ? `. Not in the vocabulary: ${unknown.join(", ")}` : "";
      const needed = `at least ${exampleLimits.least} different examples`;
      throw refuse(`needs ${needed}, and has ${pairs.length}${lacking}`);
    }
    const info = taughtInfo(taught, pairs[0] as Pair);
    const probed = Array(Math.min(probedWords, store.manifest.words)).keys();
    const [pool] = await Promise.all([
      idsOf(vocabulary, negativesFor({ info, pairs }, [], store.manifest.negatives)),
      store.needWords(probed),
    ]);
    return { info, examples, pool, unknown };
  }
}
