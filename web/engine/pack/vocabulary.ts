// From typed text to the pack's words.

import { wordTraits } from "../../../build/wasm/lists.ts";
import { spellingKey } from "../../text/normalise.ts";
import { oneSlipApart, slipCost } from "../../text/slips.ts";
import { RelataError } from "../errors.ts";
import type { Reading } from "../types.ts";
import { lastWhere, type Store } from "./store.ts";
import { regularBases, type WordClass, wordClasses, wordFamily } from "./word-forms.ts";

export const textLimits = { letters: 200, words: 12 };

export interface Term {
  /** One word, or the words that a phrase is composed of. */
  ids: Int32Array;
  reading: Reading;
}

interface Entry {
  id: number;
  key: string;
  frequency: number;
  blocked: boolean;
}

/** Spelling searches look through this many shards at most, nearest first. */
const mostShardsSearched = 256;

/** Thirty times as common, in eighths of a Zipf unit. */
const slipGap = 12;

const commonestFirst = (a: Entry, b: Entry): number => b.frequency - a.frequency || a.id - b.id;

export class Vocabulary {
  /** Built for a shard when a search first needs it; exact spellings never do. */
  private readonly entries = new Map<number, Entry[]>();

  constructor(private readonly store: Store) {}

  text(id: number): string {
    return this.store.pack.spellings(id, 1);
  }

  /** The entry with this exact spelling, or else the commonest that differs in case, or by `spellingKey`. */
  async find(text: string): Promise<number | undefined> {
    const { store } = this;
    if (text.length > textLimits.letters) return undefined;
    if (!store.hasAllWords) await store.needWordShard(0);
    let exact = store.pack.find(text);
    if (exact >= 0) return exact;
    const key = spellingKey(text);
    const alike: Entry[] = [];
    for (const shard of [this.shardOf(key), ...this.rareShardOf(key)]) {
      if (alike.length > 0) break;
      await store.needWordShard(shard);
      exact = store.pack.find(text);
      if (exact >= 0) return exact;
      alike.push(...this.select([0, shard], (entry) => entry.key === key).sort(commonestFirst));
    }
    // In Turkish, "I" is the capital of "ı".
    if (alike.length === 0 && text.includes("I")) return this.find(text.toLocaleLowerCase("tr"));
    if (alike.every((entry) => this.hidesSlip(text, entry))) return undefined;
    // Accents tell words apart in many languages: "Sí" is "sí", however common "si" is.
    const lower = (spelling: string) => spelling.normalize().toLowerCase();
    return (alike.find(({ id }) => lower(this.text(id)) === lower(text)) ?? alike[0])?.id;
  }

  /** What `find` gives, with the loaded entries that differ from it only in case. */
  async findAnyCase(text: string): Promise<number[]> {
    const id = await this.find(text);
    if (id === undefined) return [];
    const [key, lower] = [spellingKey(this.text(id)), this.text(id).toLowerCase()];
    const isSame = (entry: Entry) =>
      entry.key === key && this.text(entry.id).toLowerCase() === lower;
    return [
      ...new Set([id, ...this.select([0, this.shardOf(key)], isSame).map((entry) => entry.id)]),
    ];
  }

  /** The text as an entry or a composed phrase, or the word of it that is unknown. */
  async tryRead(typed: string): Promise<Term | { unknown: string }> {
    const text = typed.trim();
    const whole = await this.find(text);
    if (whole !== undefined) {
      const entry = this.text(whole);
      const how = entry === text ? "exact" : "folded";
      return { ids: Int32Array.of(whole), reading: { text, how, entries: [entry] } };
    }
    const base = await this.findBase(text);
    if (base !== undefined) {
      const reading: Reading = { text, how: "inflected", entries: [this.text(base)] };
      return { ids: Int32Array.of(base), reading };
    }
    const words = text.split(/[\s_-]+/).filter(Boolean);
    if (words.length < 2 || words.length > textLimits.words) return { unknown: text };
    const ids: number[] = [];
    for (const word of words) {
      const id = (await this.find(word)) ?? (await this.findBase(word));
      if (id === undefined) return { unknown: word };
      ids.push(id);
    }
    const entries = ids.map((id) => this.text(id));
    return { ids: Int32Array.from(ids), reading: { text, how: "composed", entries } };
  }

  async read(text: string, unfiltered = false): Promise<Term> {
    if (!text.trim()) throw new RelataError("input", "A word is missing.");
    if (text.length > textLimits.letters) {
      throw new RelataError("input", `A term may have at most ${textLimits.letters} letters.`);
    }
    const term = await this.tryRead(text);
    if ("ids" in term) return term;
    const suggestions = this.nearSpellings(term.unknown, unfiltered);
    const hint = suggestions.length > 0 ? ` Did you mean ${suggestions.join(", ")}?` : "";
    throw new RelataError("unknown-word", `"${term.unknown}" is not in the vocabulary.${hint}`, {
      text: term.unknown,
      suggestions,
    });
  }

  /** Common words that begin so, or else rare ones. It fetches only the shards where they start. */
  async suggest(prefix: string, limit: number, unfiltered: boolean): Promise<string[]> {
    const key = spellingKey(prefix);
    if (!key) return [];
    const first = this.shardOf(key);
    await this.store.needWordShard(0);
    // Shorter beginnings have enough common words.
    if (key.length > 2) await this.store.needWordShard(first);
    const last = this.shardOf(`${key}\uffff`);
    const shards = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
    const fits = (entry: Entry) => entry.key.startsWith(key) && (unfiltered || !entry.blocked);
    const found = this.select([0, ...shards], fits);
    if (found.length === 0) {
      const rare = this.rareShardOf(key);
      await Promise.all(rare.map((shard) => this.store.needWordShard(shard)));
      found.push(...this.select(rare, fits));
    }
    return found
      .sort((a, b) => Number(b.key === key) - Number(a.key === key) || commonestFirst(a, b))
      .slice(0, limit)
      .map(({ id }) => this.text(id));
  }

  /** The word's inflections, its base and their other capitalisations, as far as they are entries. */
  async formsOf(id: number): Promise<number[]> {
    const key = spellingKey(this.text(id));
    const keys = new Set(wordFamily(key, this.facts(id).wordClass === "adjective"));
    const shards = [...new Set([0, ...Array.from(keys, (each) => this.shardOf(each))])];
    const rare = this.rareShardOf(key);
    await Promise.all([...shards, ...rare].map((shard) => this.store.needWordShard(shard)));
    return this.select([...shards, ...rare], (entry) => keys.has(entry.key)).map(({ id }) => id);
  }

  /** In lower case, "baer" is a slip for a far commoner word, and not the rare name. */
  private hidesSlip(text: string, { id, key, frequency }: Entry): boolean {
    if (id < this.store.scanned || text !== key || this.text(id).toLowerCase() === this.text(id))
      return false;
    const likelier = (other: Entry) =>
      other.frequency >= frequency + slipGap && oneSlipApart(other.key, key);
    return this.select([0, this.shardOf(key)], likelier).length > 0;
  }

  /** The entry that `text` is a regular form of. Only a pack that knows parts of speech can tell. */
  private async findBase(text: string): Promise<number | undefined> {
    if (text.length > textLimits.letters) return undefined;
    for (const [base, classes] of regularBases(spellingKey(text))) {
      const id = await this.find(base);
      if (id !== undefined && classes.some((each) => this.facts(id).classes.includes(each)))
        return id;
    }
    return undefined;
  }

  /** `frequency` is on the Zipf scale, and `wordClass` is the usual one. */
  facts(id: number) {
    const [frequency = 0, , traits = 0] = this.store.pack.infos(id, 1);
    return {
      frequency: frequency / 8,
      wordClass: wordClasses[(traits >> 4) & 3] as WordClass,
      classes: wordClasses.filter((_, place) => traits & (1 << place)),
      inflected: (traits & wordTraits.inflected) !== 0,
      blocked: (traits & wordTraits.blocked) !== 0,
    };
  }

  /** Puts the words beside this one's spelling at hand: its own forms are likely answers. */
  needNeighbours(text: string): Promise<void> {
    return this.store.needWordShard(this.shardOf(spellingKey(text)));
  }

  /** Among the loaded words. */
  private nearSpellings(text: string, unfiltered: boolean): string[] {
    const key = spellingKey(text);
    const home = this.shardOf(key);
    const shards = [...this.store.loadedWords]
      .filter((shard) => shard < this.store.manifest.wordShards.length)
      .sort((a, b) => Math.abs(a - home) - Math.abs(b - home));
    const cost = (entry: Entry) => Math.max(1, slipCost(key, entry.key)) - entry.frequency / 60;
    return this.select(
      [0, ...shards.slice(0, mostShardsSearched), ...this.rareShardOf(key)],
      (entry) => {
        return (unfiltered || !entry.blocked) && Number.isFinite(cost(entry));
      },
    )
      .sort((a, b) => cost(a) - cost(b))
      .slice(0, 5)
      .map(({ id }) => this.text(id));
  }

  private shardOf(key: string): number {
    return lastWhere(this.store.manifest.wordShards, ({ from }) => from <= key);
  }

  /** None in a pack without rare words. */
  private rareShardOf(key: string): number[] {
    const { wordShards, rareShards } = this.store.manifest;
    return rareShards ? [wordShards.length + lastWhere(rareShards, ({ from }) => from <= key)] : [];
  }

  private select(shards: number[], wanted: (entry: Entry) => boolean): Entry[] {
    return [...new Set(shards)].flatMap((shard) => this.entriesOf(shard).filter(wanted));
  }

  private entriesOf(shard: number): Entry[] {
    const known = this.entries.get(shard);
    if (known || !this.store.loadedWords.has(shard)) return known ?? [];
    const [start, count] = this.store.wordRange(shard);
    const infos = this.store.pack.infos(start, count);
    const entries = this.store.pack
      .spellings(start, count)
      .split("\n")
      .map((text, index) => ({
        id: start + index,
        key: spellingKey(text),
        frequency: infos[3 * index] ?? 0,
        blocked: ((infos[3 * index + 2] ?? 0) & wordTraits.blocked) !== 0,
      }));
    this.entries.set(shard, entries);
    return entries;
  }
}
