// Wrong options that a solver cannot rule out without using the relation.

import { linkKinds } from "../../../build/wasm/lists.ts";
import { linksFrom } from "../pack/links.ts";
import type { Store } from "../pack/store.ts";
import type { Vocabulary } from "../pack/vocabulary.ts";
import type { Matched } from "./types.ts";

/** Differences that count alike: in Zipf frequency, letters, and cosine with C. */
const tolerance = { frequency: 0.5, length: 2, association: 0.08 };
/** Any nearer to the answer, and a foil might pass for it. */
const mostLikeAnswer = 0.5;
const neighbours = 60;

/** Words near C or linked to it, of the answer's class, the best matched first. */
export async function foilsFor(
  store: Store,
  vocabulary: Vocabulary,
  [cue, answer]: [number, number],
): Promise<{ answer: Matched; foils: Matched[] }> {
  const { core, pack } = store;
  await Promise.all([store.needLinks([cue, answer]), store.needAllWords()]);
  const cosine = (x: number, y: number) =>
    core.wordCosine(pack, Int32Array.of(x), Int32Array.of(y));
  const matched = (id: number): Matched => {
    const word = vocabulary.text(id);
    const { frequency } = vocabulary.facts(id);
    return { word, frequency, length: word.length, association: cosine(cue, id) };
  };
  const fromCue = linksFrom(store, cue);
  // The answer's kin, and whatever C is linked to as it is to the answer, may be right too.
  const kinds = fromCue.filter(({ word }) => word === answer).map(({ kind }) => kind);
  const defensible = new Set(
    [
      ...linksFrom(store, answer).filter(({ kind }) => linkKinds[kind]?.role === "kinship"),
      ...fromCue.filter(
        ({ kind }) => kinds.includes(kind) && linkKinds[kind]?.role !== "association",
      ),
    ].map(({ word }) => word),
  );
  const near = pack.search(pack.vector(Int32Array.of(cue)), neighbours, false).words;
  const wanted = vocabulary.facts(answer);
  const capital = (id: number) => /^\p{Lu}/u.test(vocabulary.text(id));
  const ids = [...new Set([...fromCue.map(({ word }) => word), ...near])].filter((id) => {
    if (id >= store.scanned || id === cue || defensible.has(id)) return false;
    const { wordClass, inflected, blocked } = vocabulary.facts(id);
    const alike = wordClass === wanted.wordClass && inflected === wanted.inflected;
    return (
      alike && !blocked && capital(id) === capital(answer) && cosine(answer, id) < mostLikeAnswer
    );
  });
  const key = matched(answer);
  const gap = (foil: Matched) =>
    (["frequency", "length", "association"] as const).reduce(
      (sum, name) => sum + ((foil[name] - key[name]) / tolerance[name]) ** 2,
      0,
    );
  return { answer: key, foils: ids.map(matched).sort((p, q) => gap(p) - gap(q)) };
}
