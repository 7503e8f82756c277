// `relata` needs links between words, and their parts of speech. Neither depends on the vectors,
// so a new pack borrows them, by spelling, from one that has them.

import { spellingKey } from "../../text/normalise.ts";
import type { Store } from "../pack/store.ts";

/** Below this, the links are too thin to train on: the vectors are of another language or field. */
export const leastSharedWords = 5000;

export class BorrowedLinks {
  private constructor(
    private readonly lender: Store,
    /** For each of the lender's words that the new file has, its place there. */
    private readonly places: Map<number, number>,
  ) {}

  /** A word takes its exact spelling, or else the first that differs only by `spellingKey`. */
  static async match(lender: Store, spellings: string[]): Promise<BorrowedLinks> {
    await lender.needWordsAndLinks();
    const lent = lender.pack.spellings(0, lender.manifest.words).split("\n");
    const exact = new Map(lent.map((word, id) => [word, id]));
    const folded = new Map(lent.map((word, id) => [spellingKey(word), id] as const).reverse());
    const places = new Map<number, number>();
    for (const [place, word] of spellings.entries()) {
      const same = exact.get(word);
      const id = same ?? folded.get(spellingKey(word));
      if (id !== undefined && (id === same || !places.has(id))) places.set(id, place);
    }
    return new BorrowedLinks(lender, places);
  }

  get sharedWords(): number {
    return this.places.size;
  }

  copyInfos(infos: Uint8Array): void {
    const lent = this.lender.pack.infos(0, this.lender.manifest.words);
    for (const [id, place] of this.places) infos.set(lent.subarray(3 * id, 3 * id + 3), 3 * place);
  }

  /** The rows for `Draft.addLinks`. `order` has each of the new pack's words' place in the file. */
  rows(order: Int32Array): Int32Array[] {
    const idAt = new Int32Array(order.length);
    for (const [id, place] of order.entries()) idAt[place] = id;
    const rows = new Array<Int32Array>(order.length).fill(new Int32Array());
    for (const [cue, place] of this.places) {
      const lent = this.lender.pack.linksFrom(cue);
      const row: number[] = [];
      for (let at = 0; at < lent.length; at += 4) {
        const target = this.places.get(lent[at] as number);
        if (target !== undefined)
          row.push(idAt[target] as number, ...lent.subarray(at + 1, at + 4));
      }
      rows[idAt[place] as number] = Int32Array.from(row);
    }
    return rows;
  }
}
