// From a word-vector file to a pack with its relations learned.

import type { Core } from "../core.ts";
import { commonWords, Draft, spellingsOf } from "../pack/draft.ts";
import { Store } from "../pack/store.ts";
import { Vocabulary } from "../pack/vocabulary.ts";
import { fitGuesser, fitModels, idsOf } from "../teaching/fitting.ts";
import type { Pair, RelationExamples, TrainingData } from "../types.ts";
import { BorrowedLinks, leastSharedWords } from "./borrowed-links.ts";
import { counted, packSeed, readVectors, type VectorOptions } from "./vector-file.ts";

export type Stage = "Reading the vectors" | "Sorting the words" | "Learning" | "Fitting relata";

export interface PackRequest extends VectorOptions {
  name: string;
  /** Each may be overwritten once the next is asked for. */
  chunks: AsyncIterable<Uint8Array>;
  /** In bytes, for the progress. */
  size: number;
  /** The text of the block list. */
  blocked: string;
  training: TrainingData;
  /** Fits `relata` as well, with this pack's links. Nothing may be trained on `withheld`. */
  ranker?: { lender: Store; withheld: Pair[] };
  onProgress?(stage: Stage, share: number): void;
}

/** A bundled relation is left out when the vocabulary has fewer of its pairs than this. */
const leastKnownPairs = 5;
const poolSize = { least: 20, wanted: 100 };

async function* counting({ chunks, size, onProgress }: PackRequest): AsyncGenerator<Uint8Array> {
  let done = 0;
  for await (const chunk of chunks) {
    yield chunk;
    done += chunk.length;
    onProgress?.("Reading the vectors", size > 0 ? Math.min(1, done / size) : 0);
  }
}

/** Vector files list common words first, so Zipf's law gives a frequency from the place. */
function infosByPlace(words: number): Uint8Array {
  const infos = new Uint8Array(3 * words);
  for (let place = 0; place < words; place++) {
    infos[3 * place] = Math.round(8 * Math.max(0, 8.2 - 1.15 * Math.log10(place + 4)));
  }
  return infos;
}

async function draftWords(core: Core, request: PackRequest) {
  const { writer, notes } = await readVectors(core, counting(request), request);
  try {
    request.onProgress?.("Sorting the words", 0);
    const { name, blocked, ranker } = request;
    const infos = infosByPlace(writer.size());
    let links =
      ranker && (await BorrowedLinks.match(ranker.lender, spellingsOf(writer).split("\n")));
    if (links && links.sharedWords < leastSharedWords) {
      notes.push(
        `relata is not fitted: it needs English word links for ${counted(leastSharedWords, "word")}` +
          `, and has them for ${links.sharedWords.toLocaleString("en")} of these.`,
      );
      links = undefined;
    }
    links?.copyInfos(infos);
    const words = { name, seed: packSeed, writer, infos, negatives: [], blocked };
    const { draft, order } = await Draft.ofWords(words);
    if (links) await draft.addLinks(core, links.rows(order));
    return { draft, notes };
  } finally {
    writer.delete();
  }
}

async function knownPairs(vocabulary: Vocabulary, pairs: Pair[]): Promise<Pair[]> {
  const ids = await Promise.all(pairs.map((pair) => idsOf(vocabulary, [pair])));
  return pairs.filter((_, index) => ids[index]?.length);
}

/**
 * Negative examples for a vocabulary that lacks the English pool: common words, each with a loose
 * neighbour, so that they are related as real pairs are, but in no one way.
 */
function neighbourPairs({ pack, manifest }: Store): Pair[] {
  const span = Math.min(manifest.words, commonWords);
  const count = Math.min(span, poolSize.wanted);
  return Array.from({ length: count }, (_, index): Pair => {
    const word = Math.floor(((index + 0.5) * span) / count);
    const depth = Math.min(span, 4 + (index % 25) * 4);
    const { words } = pack.search(pack.vector(Int32Array.of(word)), depth, false);
    return [pack.spellings(word, 1), pack.spellings(words.at(-1) ?? word, 1)];
  });
}

/** The training data that the vocabulary supports. */
async function supported(store: Store, data: TrainingData, notes: string[]): Promise<TrainingData> {
  const vocabulary = new Vocabulary(store);
  const relations: RelationExamples[] = [];
  const skipped: string[] = [];
  for (const relation of data.relations) {
    const pairs = await knownPairs(vocabulary, relation.pairs);
    if (pairs.length >= leastKnownPairs) relations.push({ ...relation, pairs });
    else skipped.push(relation.info.name);
  }
  if (relations.length > 0) notes.push(`Learned ${counted(relations.length, "relation")}.`);
  if (skipped.length > 0) {
    const which = skipped.length <= 10 ? ` (${skipped.join("; ")})` : "";
    notes.push(
      `Skipped ${counted(skipped.length, "relation")}${which}: the vocabulary has fewer than ` +
        `${leastKnownPairs} pairs of each.`,
    );
  }
  const pool = await knownPairs(vocabulary, data.negatives);
  const negatives = pool.length >= poolSize.least ? pool : [...pool, ...neighbourPairs(store)];
  return { ...data, relations, negatives };
}

/** `notes` say what was read, learned and left out. The caller deletes `store.pack`. */
export async function makePack(core: Core, request: PackRequest) {
  const { onProgress } = request;
  const { draft, notes } = await draftWords(core, request);
  const words = await Store.open(core, draft.read);
  try {
    await words.needAllWords();
    const training = await supported(words, request.training, notes);
    draft.manifest.negatives = words.manifest.negatives = training.negatives;
    const ranker = draft.manifest.linkShards.length > 0 && training.relations.length > 0;
    const guesserShare = 0.25;
    if (ranker) {
      await fitGuesser(words, request.ranker?.withheld ?? [], (share) =>
        onProgress?.("Fitting relata", guesserShare * share),
      );
    }
    const { store } = await fitModels(words, training, {
      ranker,
      onProgress: (done, total) =>
        ranker
          ? onProgress?.("Fitting relata", guesserShare + ((1 - guesserShare) * done) / total)
          : onProgress?.("Learning", done / total),
    });
    await draft.setLearned(store);
    return { draft, store, notes };
  } finally {
    words.pack.delete();
  }
}
