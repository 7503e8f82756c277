// A list of responses that is kept by column. Millions of them would not fit in memory as objects.

import { PackedNumbers, PackedValues } from "./packed.ts";
import type { Labels, Response } from "./types.ts";

const mostResponses = 20_000_000;

/** The fields that many responses have in common. */
type Answer = Omit<Response, "item" | "run" | "step" | "rt">;

const isSame = (x: Answer, y: Answer): boolean =>
  x.normalised === y.normalised &&
  x.count === y.count &&
  x.rating === y.rating &&
  x.correct === y.correct &&
  x.source === y.source &&
  x.leftOut === y.leftOut &&
  x.simulated === y.simulated &&
  x.trial === y.trial;

/** Of the answers with one text, only the latest few are compared with a new one. */
const mostAlike = 8;

class Columns<Item> {
  length = 0;
  readonly items = new PackedValues<Item>();
  readonly #runs = new PackedValues<string | undefined>();
  readonly #steps = new PackedNumbers();
  readonly #times = new PackedNumbers();
  readonly #answers: Answer[] = [];
  readonly #answerCodes = new PackedNumbers();
  readonly #codesByText = new Map<string, number[]>();

  push(response: Response<Item>): void {
    if (this.length === mostResponses) {
      throw new Error(`An analysis may have ${mostResponses / 1e6} million responses.`);
    }
    this.length++;
    this.items.push(response.item);
    this.#runs.push(response.run);
    this.#steps.push(response.step);
    this.#times.push(response.rt);
    this.#answerCodes.push(this.#codeOf(response));
  }

  #codeOf(answer: Answer): number {
    const alike = this.#codesByText.get(answer.raw);
    for (const code of alike ?? []) {
      if (isSame(this.#answers[code] as Answer, answer)) return code;
    }
    // A copy: were some responses kept, the engine would expect all to last, and free them late.
    const code = this.#answers.push({ ...answer }) - 1;
    if (!alike) this.#codesByText.set(answer.raw, [code]);
    else if (alike.push(code) > mostAlike) alike.shift();
    return code;
  }

  /** The type names every field, so that a new one cannot be forgotten. */
  at(row: number): Response<Item> & Record<keyof Response, unknown> {
    const answer = this.#answers[this.#answerCodes.at(row) as number] as Answer;
    return {
      item: this.items.at(row),
      run: this.#runs.at(row),
      step: this.#steps.at(row),
      rt: this.#times.at(row),
      raw: answer.raw,
      normalised: answer.normalised,
      count: answer.count,
      rating: answer.rating,
      correct: answer.correct,
      source: answer.source,
      leftOut: answer.leftOut,
      simulated: answer.simulated,
      trial: answer.trial,
    };
  }
}

/** Going through it gives copies. A part of it shares its columns, and cannot be added to. */
export class ResponseList<Item = Labels> implements Iterable<Response<Item>> {
  constructor(
    private readonly columns = new Columns<Item>(),
    private readonly rows?: Uint32Array,
  ) {}

  static from<Item>(responses: Iterable<Response<Item>>): ResponseList<Item> {
    const list = new ResponseList<Item>();
    for (const response of responses) list.push(response);
    return list;
  }

  /** Parts of this list, one after another. */
  joining(parts: ResponseList<Item>[]): ResponseList<Item> {
    const rows = new Uint32Array(parts.reduce((total, { length }) => total + length, 0));
    let next = 0;
    for (const part of parts) {
      for (let at = 0; at < part.length; at++) rows[next++] = part.rowAt(at);
    }
    return new ResponseList(this.columns, rows);
  }

  get length(): number {
    return (this.rows ?? this.columns).length;
  }

  push(response: Response<Item>): void {
    this.columns.push(response);
  }

  [Symbol.iterator](): Iterator<Response<Item>> {
    let at = 0;
    return {
      next: () =>
        at < this.length ? { done: false, value: this.at(at++) } : { done: true, value: undefined },
    };
  }

  /** Each once, in the order in which they first come. */
  items(): Item[] {
    const items = new Set<Item>();
    for (let at = 0; at < this.length; at++) items.add(this.columns.items.at(this.rowAt(at)));
    return [...items];
  }

  first(count: number): Response<Item>[] {
    return Array.from({ length: Math.min(count, this.length) }, (_, at) => this.at(at));
  }

  filter(test: (response: Response<Item>) => boolean): ResponseList<Item> {
    const parts = this.groupBy(test);
    return parts.get(true) ?? this.joining([]);
  }

  /** In the order in which the keys first come. */
  groupBy<Key>(keyOf: (response: Response<Item>) => Key): Map<Key, ResponseList<Item>> {
    const keys = new PackedValues<Key>();
    const groups = new Map<Key, { next: number }>();
    for (const response of this) {
      const key = keyOf(response);
      keys.push(key);
      const group = groups.get(key);
      if (group) group.next++;
      else groups.set(key, { next: 1 });
    }
    if (groups.size === 1) return new Map([[keys.at(0), this]]);
    const rows = new Uint32Array(this.length);
    const parts = new Map<Key, ResponseList<Item>>();
    let start = 0;
    for (const [key, group] of groups) {
      parts.set(key, new ResponseList(this.columns, rows.subarray(start, start + group.next)));
      [group.next, start] = [start, start + group.next];
    }
    for (let at = 0; at < this.length; at++)
      rows[(groups.get(keys.at(at)) as { next: number }).next++] = this.rowAt(at);
    return parts;
  }

  private rowAt(at: number): number {
    return this.rows ? (this.rows[at] as number) : at;
  }

  private at(at: number): Response<Item> {
    return this.columns.at(this.rowAt(at));
  }
}
