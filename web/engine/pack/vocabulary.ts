// From typed text to the pack's words.

import { wordTraits } from "../../../build/wasm/lists.ts";
import { spellingKey, spellingKeys } from "../../text/normalise.ts";
import { oneSlipApart, slipCost } from "../../text/slips.ts";
import { RelataError } from "../errors.ts";
import type { Reading } from "../types.ts";
import type { Entry } from "./spellings.ts";
import { lastWhere, type Store } from "./store.ts";
import { regularBases, type WordClass, wordClasses, wordFamily } from "./word-forms.ts";

export const textLimits = { letters: 200, words: 12 };

export interface Term {
  /** One word, or the words that a phrase is composed of. */
  ids: Int32Array;
  reading: Reading;
}

/** Spelling searches look through this many shards at most, nearest first. */
const mostShardsSearched = 256;

const mostListedForKey = 512;

/** Thirty times as common, in eighths of a Zipf unit. */
const slipGap = 12;

const commonestFirst = (a: Entry, b: Entry): number => b.frequency - a.frequency || a.id - b.id;

/** Here the shards of spellings, if the pack has them, are numbered on from the word shards. */
export class Vocabulary {
  /** Built for a shard when a search first needs it; exact spellings never do. */
  private readonly entries = new Map<number, Entry[]>();

  /** The shard of common words that comes before the alphabetical ones. Clustered packs have none. */
  private readonly common: number[];

  constructor(private readonly store: Store) {
    this.common = store.manifest.spellingShards ? [] : [0];
  }

  text(id: number): string {
    return this.store.pack.spellings(id, 1);
  }

  /** As `identify`, and the word is loaded. */
  async find(text: string): Promise<number | undefined> {
    const id = await this.identify(text);
    if (id !== undefined) await this.store.needWords([id]);
    return id;
  }

  /** The entry with this exact spelling, or else the commonest that differs in case, or by `spellingKey`. */
  async identify(text: string): Promise<number | undefined> {
    const { store } = this;
    if (text.length > textLimits.letters) return undefined;
    if (!store.hasAllWords) await this.need(this.common);
    const loaded = store.pack.find(text);
    if (loaded >= 0) return loaded;
    const key = spellingKey(text);
    let alike: Entry[] = [];
    for (const shard of [this.shardOf(key), ...this.rareShardOf(key)]) {
      if (alike.length > 0) break;
      await this.need([shard]);
      alike = [...new Set([...this.common, shard])].flatMap((each) => this.withKey(each, key));
    }
    const exact = alike.sort(commonestFirst).find((entry) => entry.text === text);
    if (exact) return exact.id;
    // In Turkish, "I" is the capital of "ı".
    if (alike.length === 0 && text.includes("I"))
      return this.identify(text.toLocaleLowerCase("tr"));
    const slips = await Promise.all(alike.map((entry) => this.hidesSlip(text, entry)));
    if (slips.every(Boolean)) return undefined;
    // Accents tell words apart in many languages: "Sí" is "sí", however common "si" is.
    const lower = (spelling: string) => spelling.normalize().toLowerCase();
    return (alike.find((entry) => lower(entry.text) === lower(text)) ?? alike[0])?.id;
  }

  /** What `find` gives, with the scanned entries that differ from it only in case. */
  async findAnyCase(text: string): Promise<number[]> {
    const id = await this.find(text);
    if (id === undefined) return [];
    const lower = this.text(id).toLowerCase();
    const others = await this.loadScanned([lower], (entry) => entry.text.toLowerCase() === lower);
    return [...new Set([id, ...others])];
  }

  /** Loads the `wanted` among the scanned entries that have the key of one of these texts. */
  async loadScanned(texts: string[], wanted: (entry: Entry) => boolean): Promise<number[]> {
    const keys = texts.map(spellingKey);
    const shards = [...this.common, ...keys.map((key) => this.shardOf(key))];
    await this.need(shards);
    const found = this.select(shards, (entry) => keys.includes(entry.key) && wanted(entry));
    const ids = found.map(({ id }) => id);
    await this.store.needWords(ids);
    return ids;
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
    const [first, last] = [this.shardOf(key), this.shardOf(`${key}\uffff`)];
    const shards = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
    // Shorter beginnings have enough common words, and shards of spellings are small.
    const fetched = this.common.length === 0 ? shards : key.length > 2 ? [first] : [];
    await this.need([...this.common, ...fetched]);
    const fits = (entry: Entry) => entry.key.startsWith(key) && (unfiltered || !entry.blocked);
    const found = this.select([...this.common, ...shards], fits);
    if (found.length === 0) {
      const rare = this.rareShardOf(key);
      await this.need(rare);
      found.push(...this.select(rare, fits));
    }
    return found
      .sort((a, b) => Number(b.key === key) - Number(a.key === key) || commonestFirst(a, b))
      .slice(0, limit)
      .map(({ text }) => text);
  }

  /** The word's inflections, its base and their other capitalisations, as far as they are entries. */
  async formsOf(id: number): Promise<number[]> {
    const key = spellingKey(this.text(id));
    const keys = new Set(wordFamily(key, this.facts(id).wordClass === "adjective"));
    const scanned = Array.from(keys, (each) => this.shardOf(each));
    const shards = [...this.common, ...scanned, ...this.rareShardOf(key)];
    await this.need(shards);
    return this.select(shards, (entry) => keys.has(entry.key)).map(({ id }) => id);
  }

  /** In lower case, "baer" is a slip for a far commoner word, and not the rare name. */
  private async hidesSlip(text: string, { id, key, frequency, ...entry }: Entry) {
    if (id < this.store.scanned || text !== key || entry.text.toLowerCase() === entry.text)
      return false;
    const { size = 1, core = 1 } = this.store.manifest.clusters ?? {};
    const commonest = [...Array(core / size).keys()];
    await this.need(commonest);
    const likelier = (other: Entry) =>
      other.frequency >= frequency + slipGap && oneSlipApart(other.key, key);
    return this.select([...commonest, this.shardOf(key)], likelier).length > 0;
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

  /** Among the loaded words and spellings. */
  private nearSpellings(text: string, unfiltered: boolean): string[] {
    const { loadedWords, spellings, wordShards, manifest } = this.store;
    const key = spellingKey(text);
    const home = this.shardOf(key);
    const scanned = [...loadedWords].filter((shard) => shard < manifest.wordShards.length);
    const searched = manifest.spellingShards
      ? [...scanned, ...Array.from(spellings.keys(), (shard) => wordShards.length + shard)]
      : scanned
          .sort((a, b) => Math.abs(a - home) - Math.abs(b - home))
          .slice(0, mostShardsSearched);
    const cost = (entry: Entry) => Math.max(1, slipCost(key, entry.key)) - entry.frequency / 60;
    const near = this.select(
      [...this.common, ...searched, ...this.rareShardOf(key)],
      (entry) => (unfiltered || !entry.blocked) && Number.isFinite(cost(entry)),
    ).sort((a, b) => cost(a) - cost(b) || a.id - b.id);
    return [...new Set(near.map((entry) => entry.text))].slice(0, 5);
  }

  private async need(shards: number[]): Promise<void> {
    const { store } = this;
    const { length } = store.wordShards;
    await Promise.all(
      shards.map((at) =>
        at < length ? store.needWordShard(at) : store.needSpellings(at - length),
      ),
    );
  }

  /** Where the scanned words with this key are spelled. */
  private shardOf(key: string): number {
    const { wordShards, spellingShards } = this.store.manifest;
    const place = lastWhere(spellingShards ?? wordShards, ({ from }) => from <= key);
    return place + (spellingShards ? this.store.wordShards.length : 0);
  }

  /** None in a pack without rare words. */
  private rareShardOf(key: string): number[] {
    const { wordShards, rareShards } = this.store.manifest;
    return rareShards ? [wordShards.length + lastWhere(rareShards, ({ from }) => from <= key)] : [];
  }

  private select(shards: number[], wanted: (entry: Entry) => boolean): Entry[] {
    return [...new Set(shards)].flatMap((shard) => this.entriesOf(shard).filter(wanted));
  }

  /** Listing a large alphabetical shard costs more than many searches by halves. */
  private withKey(shard: number, key: string): Entry[] {
    const sorted = this.store.loadedWords.has(shard) && !this.common.includes(shard);
    const [start, count] = sorted ? this.store.wordRange(shard) : [0, 0];
    if (count <= mostListedForKey)
      return this.entriesOf(shard).filter((entry) => entry.key === key);
    const keyAt = (id: number) => spellingKey(this.text(id));
    let first = start;
    for (let end = start + count; first < end; ) {
      const middle = (first + end) >> 1;
      if (keyAt(middle) < key) first = middle + 1;
      else end = middle;
    }
    let end = first;
    while (end < start + count && keyAt(end) === key) end++;
    return end > first ? this.listed(first, end - first) : [];
  }

  private entriesOf(shard: number): Entry[] {
    const known =
      this.entries.get(shard) ?? this.store.spellings.get(shard - this.store.wordShards.length);
    if (known || !this.store.loadedWords.has(shard)) return known ?? [];
    const entries = this.listed(...this.store.wordRange(shard));
    this.entries.set(shard, entries);
    return entries;
  }

  private listed(start: number, count: number): Entry[] {
    const infos = this.store.pack.infos(start, count);
    const texts = this.store.pack.spellings(start, count);
    const keys = spellingKeys(texts).split("\n");
    return texts.split("\n").map((text, index) => ({
      id: start + index,
      text,
      key: keys[index] as string,
      frequency: infos[3 * index] ?? 0,
      blocked: ((infos[3 * index + 2] ?? 0) & wordTraits.blocked) !== 0,
    }));
  }
}
