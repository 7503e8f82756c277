// What is typed and not yet mapped. It outlasts a reload and a visit to another screen.

import * as v from "valibot";
import { StoredWork } from "../../storage/stored-work.ts";
import { storedSignal } from "../shared/stored-signal.ts";

const text = v.string();
const typedSchema = v.object({ source: text, target: text, sourceFacts: text, targetFacts: text });
export type Typed = v.InferOutput<typeof typedSchema>;

/** Each draft with the JSON of what it was typed over, so that Back finds it again. */
const schema = v.pipe(text, v.parseJson(), v.array(v.tuple([text, typedSchema])));
const mostDrafts = 10;

const work = new StoredWork<[string, Typed][]>(
  {
    key: "relata-map-drafts",
    empty: () => [],
    parse: (stored) => v.parse(schema, stored),
    write: (drafts) => (drafts.length > 0 ? JSON.stringify(drafts) : null),
  },
  () => sessionStorage,
);
const drafts = storedSignal(work);

export const draftOver = (mapped: Typed): Typed =>
  drafts.value.value.find(([over]) => over === JSON.stringify(mapped))?.[1] ?? mapped;

/** Without `typed`, the draft is dropped. */
export function setDraft(mapped: Typed, typed?: Typed): void {
  const key = JSON.stringify(mapped);
  work.update((all) => {
    const others = all.filter(([over]) => over !== key).slice(-mostDrafts);
    return typed ? [...others, [key, typed]] : others;
  });
}
