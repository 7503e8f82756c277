// The relation that is being typed. It is kept in this browser, and what replaces it can be undone.

import { computed } from "@preact/signals";
import * as v from "valibot";
import type { Taught } from "../../engine/types.ts";
import { formatFields, parseFormat } from "../../formats/versioned.ts";
import { StoredWork } from "../../storage/stored-work.ts";
import { pairLines, parsePairLines } from "../../tables/taught.ts";
import { caseless, nameKey } from "../../text/normalise.ts";
import { storedSignal } from "../shared/stored-signal.ts";

const formFormat = { format: "relata-teach-form", version: 1 } as const;
const fieldsSchema = v.object({
  name: v.string(),
  converse: v.string(),
  examples: v.string(),
  counterExamples: v.string(),
});
const formSchema = v.object({
  ...formatFields(formFormat),
  typed: fieldsSchema,
  /** What the form was filled with, or last taught. */
  filled: fieldsSchema,
  /** Whether `filled` is one of the user's relations. */
  isTaught: v.boolean(),
});

export type Fields = v.InferOutput<typeof fieldsSchema>;
type Form = v.InferOutput<typeof formSchema>;

export const blankFields: Fields = { name: "", converse: "", examples: "", counterExamples: "" };

const formOf = (fields: Fields, isTaught = false): Form => ({
  ...formFormat,
  typed: fields,
  filled: fields,
  isTaught,
});

export const formWork = new StoredWork<Form>({
  key: formFormat.format,
  empty: () => formOf(blankFields),
  parse: (text) => parseFormat(formSchema, formFormat, JSON.parse(text), "typed relation"),
  write: JSON.stringify,
});
export const formState = storedSignal(formWork);
export const form = computed(() => formState.value.value);

export const fieldsOf = ({ name, converse, pairs, counterExamples }: Taught): Fields => ({
  name,
  converse,
  examples: pairLines(pairs),
  counterExamples: pairLines(counterExamples),
});

const same = (p: Fields, q: Fields): boolean => JSON.stringify(p) === JSON.stringify(q);

export function type(changes: Partial<Fields>): void {
  formWork.update((now) => ({ ...now, typed: { ...now.typed, ...changes } }));
}

/** Sets aside any typing that was not taught. */
export function fill(fields: Fields, isTaught = false): void {
  // Catches up with other tabs, whose typing counts too.
  type({});
  const { typed, filled } = form.value;
  const lost = !same(typed, filled) && !same(typed, blankFields);
  const what = `Your typing${typed.name ? ` of “${typed.name}”` : ""} was set aside.`;
  formWork.update(() => formOf(fields, isTaught), lost ? what : undefined, true);
}

/** Records that `sent` was taught as `relation`. Typing since then stays. */
export function markTaught(sent: Fields, relation: Taught): void {
  const filled = fieldsOf(relation);
  formWork.update(({ typed }) => ({
    ...formOf(filled, true),
    typed: same(typed, sent) ? filled : typed,
  }));
}

/**
 * The typed relation, and the name of the one that it changes. Under a new name that is the one
 * that filled the form if most of its examples are still there. If not, it was typed over, and its
 * converse and counter-examples do not carry over.
 */
export function readForm({ typed, filled, isTaught }: Form): {
  relation: Taught;
  replaces?: string;
} {
  const pairs = parsePairLines(typed.examples);
  const keys = pairs.map((pair) => caseless(pair.join()));
  const earlier = parsePairLines(filled.examples);
  const kept = earlier.filter((pair) => keys.includes(caseless(pair.join())));
  const isSame = nameKey(typed.name) === nameKey(filled.name) || 2 * kept.length > earlier.length;
  const meant = (field: keyof Fields) =>
    isSame || typed[field] !== filled[field] ? typed[field] : "";
  const relation = {
    name: typed.name.trim(),
    converse: meant("converse").trim(),
    pairs,
    counterExamples: parsePairLines(meant("counterExamples")),
  };
  if (!relation.name) throw new Error("Give the relation a name, such as “is treated by”.");
  if (/[{}]/.test(relation.name + relation.converse))
    throw new Error("A name may not hold { or }.");
  return { relation, replaces: isSame && isTaught ? filled.name : undefined };
}
