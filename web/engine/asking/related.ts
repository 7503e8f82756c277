// How two words are related.

import { linkPhrases } from "../pack/links.ts";
import type { Store } from "../pack/store.ts";
import type { Vocabulary } from "../pack/vocabulary.ts";
import { type Model, modelTraits, type Related, type RelatedOptions } from "../types.ts";
import { Asking, modelsOf } from "./asking.ts";

export async function relate(
  store: Store,
  vocabulary: Vocabulary,
  [a, b]: [string, string],
  options: RelatedOptions,
): Promise<Related> {
  // Of the other models only BART has named relations.
  const { usesLinks } = modelTraits[options.model ?? (modelsOf(store)[0] as Model)];
  const model = usesLinks ? options.model : "bart-gen";
  const [{ query, terms, settings }] = await Promise.all([
    Asking.prepare(store, vocabulary, { kind: "pair", a, b }, { ...options, model }, true),
    usesLinks && store.need("profiles"),
  ]);
  const [cue, word] = [query.a.at(-1), query.b.at(-1)] as [number, number];
  await store.needLinks([cue]);

  const directed = store.relations.flatMap((relation) =>
    [false, true].map((converse) => ({ relation, converse })),
  );
  const probabilities = usesLinks
    ? store.pack.nameRelation(query)
    : store.pack.probabilities(query.a, query.b);
  return {
    model: usesLinks ? "relata" : "bart",
    relations: directed.map((each, index) => ({
      ...each,
      probability: probabilities[index] as number,
    })),
    unrelated: probabilities[directed.length] ?? 1 - Math.max(...probabilities),
    links: linkPhrases(store, cue, word, settings.lookups),
    between: [vocabulary.text(cue), vocabulary.text(word)],
    readings: terms.map(({ reading }) => reading),
    provisional: usesLinks && !store.hasCore(),
  };
}
