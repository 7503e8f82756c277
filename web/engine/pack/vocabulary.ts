// From typed text to the pack's words.

import { wordTraits } from "../../../build/wasm/lists.ts";
import { spellingKey } from "../../text/normalise.ts";
import { slipCost } from "../../text/slips.ts";
import { RelataError } from "../errors.ts";
import type { Reading } from "../types.ts";
import { lastWhere, type Store } from "./store.ts";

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
    const shard = this.shardOf(key);
    await store.needWordShard(shard);
    exact = store.pack.find(text);
    if (exact >= 0) return exact;
    const alike = this.select([0, shard], (entry) => entry.key === key).sort(commonestFirst);
    // Accents tell words apart in many languages: "Sí" is "sí", however common "si" is.
    const lower = (spelling: string) => spelling.normalize().toLowerCase();
    return (alike.find(({ id }) => lower(this.text(id)) === lower(text)) ?? alike[0])?.id;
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
    const words = text.split(/[\s_-]+/).filter(Boolean);
    if (words.length < 2 || words.length > textLimits.words) return { unknown: text };
    const ids: number[] = [];
    for (const word of words) {
      const id = await this.find(word);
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

  /** Common words that begin so. It fetches at most the one shard where they start. */
  async suggest(prefix: string, limit: number, unfiltered: boolean): Promise<string[]> {
    const key = spellingKey(prefix);
    if (!key) return [];
    const first = this.shardOf(key);
    await this.store.needWordShard(0);
    // Shorter beginnings have enough common words.
    if (key.length > 2) await this.store.needWordShard(first);
    const last = this.shardOf(`${key}\uffff`);
    const shards = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
    return this.select([0, ...shards], (e) => e.key.startsWith(key) && (unfiltered || !e.blocked))
      .sort((a, b) => Number(b.key === key) - Number(a.key === key) || commonestFirst(a, b))
      .slice(0, limit)
      .map(({ id }) => this.text(id));
  }

  /** Puts the words beside this one's spelling at hand: its own forms are likely answers. */
  needNeighbours(text: string): Promise<void> {
    return this.store.needWordShard(this.shardOf(spellingKey(text)));
  }

  /** Among the loaded words. */
  private nearSpellings(text: string, unfiltered: boolean): string[] {
    const key = spellingKey(text);
    const home = this.shardOf(key);
    const shards = [...this.store.loadedWords].sort(
      (a, b) => Math.abs(a - home) - Math.abs(b - home),
    );
    const cost = (entry: Entry) => slipCost(key, entry.key) - entry.frequency / 60;
    return this.select([0, ...shards.slice(0, mostShardsSearched)], (entry) => {
      return (unfiltered || !entry.blocked) && Number.isFinite(cost(entry));
    })
      .sort((a, b) => cost(a) - cost(b))
      .slice(0, 5)
      .map(({ id }) => this.text(id));
  }

  private shardOf(key: string): number {
    return lastWhere(this.store.manifest.wordShards, ({ from }) => from <= key);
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
