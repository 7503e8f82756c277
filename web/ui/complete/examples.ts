import type { Remote } from "comlink";
import { findRelation } from "../../engine/asking/relations.ts";
import { exampleOf, phraseOf } from "../../engine/asking/sentences.ts";
import type { Engine } from "../../engine/engine.ts";
import { RelataError } from "../../engine/errors.ts";
import type { PackInfo } from "../../engine/types.ts";
import { openings } from "./opening.ts";
import { type Fields, type Mode, modes } from "./state.ts";

interface Example {
  label: string;
  fields: Fields;
}

/** For each kind of question, the one that it opens on and those under "Try". */
export type Offers = Record<Mode, { opening: Fields; examples: Example[] }>;

const relation = (word: string, name: string) => ({
  label: `${word} ${name} …`,
  fields: { word, relation: name },
});
const analogy = (a: string, b: string, c: string) => ({
  label: `${a} : ${b} :: ${c} : …`,
  fields: { a, b, c },
});
const related = (first: string, second: string) => ({
  label: `${first} … ${second}`,
  fields: { first, second },
});

const examples: Record<Mode, Example[]> = {
  relation: [
    relation("petal", "is a part of"),
    relation("generous", "is the opposite of"),
    relation("ladder", "is used to"),
    relation("Norway", "has the capital"),
    relation("bottle", "is made of"),
  ],
  analogy: [
    analogy("bird", "nest", "bee"),
    analogy("hand", "glove", "foot"),
    analogy("painter", "brush", "writer"),
    analogy("blindness", "sight", "poverty"),
  ],
  related: [
    related("wheel", "bicycle"),
    related("Lisbon", "Portugal"),
    related("chef", "knife"),
    related("tadpole", "frog"),
  ],
};

export const shippedOffers = Object.fromEntries(
  modes.map((mode) => [mode, { opening: openings[mode], examples: examples[mode] }]),
) as Offers;

/**
 * Those examples whose words and relations are in the pack. A pack of the user's own vectors may
 * have none of them, so its relations' own examples are tried as well.
 */
export async function examplesFor(engine: Remote<Engine>, { relations }: PackInfo) {
  const own = relations.slice(0, 5).map((info) => ({ relation: info, converse: false }));
  const candidates: Record<Mode, Example[]> = {
    relation: [
      ...examples.relation,
      ...own.map((each) => ({
        label: `${exampleOf(each)[0]} ${phraseOf(each)} …`,
        fields: { word: exampleOf(each)[0], relation: each.relation.code },
      })),
    ],
    analogy: examples.analogy,
    related:
      relations.length > 0
        ? [...examples.related, ...own.map((each) => related(...exampleOf(each)))]
        : [],
  };
  async function works({ relation, converse, reverse, ...words }: Fields): Promise<boolean> {
    try {
      if (relation) findRelation(relations, relation);
      await Promise.all(Object.values(words).map((word) => word && engine.read(word)));
      return true;
    } catch (error) {
      if (error instanceof RelataError && error.kind.startsWith("unknown")) return false;
      throw error;
    }
  }
  const entries = modes.map(async (mode) => {
    const usable = await Promise.all(candidates[mode].map(({ fields }) => works(fields)));
    const kept = candidates[mode].filter((_, index) => usable[index]).slice(0, 5);
    const blank = Object.fromEntries(Object.keys(openings[mode]).map((name) => [name, ""]));
    const opening = (await works(openings[mode])) ? openings[mode] : (kept[0]?.fields ?? blank);
    return [mode, { opening, examples: kept }];
  });
  return Object.fromEntries(await Promise.all(entries)) as Offers;
}
