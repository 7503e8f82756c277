// How two words are related.

import { linkPhrases } from "../pack/links.ts";
import type { Store } from "../pack/store.ts";
import type { Vocabulary } from "../pack/vocabulary.ts";
import type { Related, RelatedOptions } from "../types.ts";
import { Asking, modelsOf } from "./asking.ts";

export async function relate(
  store: Store,
  vocabulary: Vocabulary,
  [a, b]: [string, string],
  options: RelatedOptions,
): Promise<Related> {
  // Of the other models only BART has named relations.
  const own = (options.model ?? modelsOf(store)[0]) === "relata";
  const [{ query, terms }] = await Promise.all([
    Asking.prepare(
      store,
      vocabulary,
      { kind: "pair", a, b },
      { model: own ? "relata" : "bart-gen" },
      true,
    ),
    own && store.need("centroids", "profiles"),
    own && !options.provisional && store.needAllWords(),
  ]);
  const [cue, word] = [query.a.at(-1), query.b.at(-1)] as [number, number];
  await store.needLinks([cue]);

  const directed = store.relations.flatMap((relation) =>
    [false, true].map((converse) => ({ relation, converse })),
  );
  const judge = (relation: number) =>
    store.pack.scorePairs({ ...query, relation }, [query.a, query.b], false)[0];
  const probabilities = own
    ? directed.map((_, index) => judge(index))
    : store.pack.probabilities(query.a, query.b);
  return {
    model: own ? "relata" : "bart",
    relations: directed.map((each, index) => ({
      ...each,
      probability: probabilities[index] as number,
    })),
    links: linkPhrases(store, cue, word),
    readings: terms.map(({ reading }) => reading),
    provisional: own && !store.hasAllWords,
  };
}
