// Numbers a system's concepts, relations and facts for the module.

import { caseless } from "../../text/normalise.ts";
import type { Vocabulary } from "../pack/vocabulary.ts";
import { allFacts, argumentsOf, innerFacts } from "./fact-text.ts";
import type { Concept, ReadSystem } from "./problem.ts";
import { type RelationWords, relationWords, sameRelation } from "./relation-words.ts";
import type { Fact } from "./types.ts";

export const idsOf = (concepts: Concept[]): Int32Array[] =>
  concepts.flatMap(({ term }) => (term ? [term.ids] : []));

/** The known words of a relation that carry its meaning; none if its chief word is unknown. */
export async function relationIds(vocabulary: Vocabulary, { content }: RelationWords) {
  const ids = await Promise.all(content.map((word) => vocabulary.find(word)));
  return Int32Array.from(ids.at(-1) === undefined ? [] : ids.filter((id) => id !== undefined));
}

/** Gives equal names in the two systems equal numbers. */
export class Numbering {
  private readonly concepts: string[] = [];
  private readonly relations: RelationWords[] = [];

  constructor(private readonly vocabulary: Vocabulary) {}

  private conceptName(text: string): number {
    const at = this.concepts.indexOf(caseless(text));
    return at < 0 ? this.concepts.push(caseless(text)) - 1 : at;
  }

  private relationName(words: RelationWords): number {
    const at = this.relations.findIndex((each) => sameRelation(each, words));
    return 2 * (at < 0 ? this.relations.push(words) - 1 : at) + Number(words.negated);
  }

  /** `facts` are in the module's order, which does not depend on the order they were stated in. */
  async number({ concepts, readings }: ReadSystem) {
    const stated = readings.flatMap(({ facts }) => facts);
    const sorted = stated.map((fact) => [JSON.stringify(fact), fact] as const).sort(byKey);
    const phrases = new Map<string, RelationWords & { name: number }>();
    const relationOf = (fact: Fact) => {
      const aboutFacts = innerFacts(fact).length > 0;
      const key = `${aboutFacts} ${fact[1]}`;
      if (!phrases.has(key)) {
        const words = relationWords(fact[1], aboutFacts);
        phrases.set(key, { ...words, name: this.relationName(words) });
      }
      return phrases.get(key) as RelationWords & { name: number };
    };
    const idsByName = new Map<number, Int32Array>();
    for (const relation of sorted.flatMap(([, fact]) => allFacts(fact).map(relationOf))) {
      if (idsByName.has(relation.name)) continue;
      idsByName.set(relation.name, await relationIds(this.vocabulary, relation));
    }
    const relations = [...idsByName].sort(([, a], [, b]) => Number(!a.length) - Number(!b.length));

    const facts: Fact[] = [];
    const rows: Int32Array[] = [];
    const places = new Map<string, number>();
    function add(fact: Fact, asserted: boolean): number {
      const { name, agent, factive } = relationOf(fact);
      const parts = argumentsOf(fact).map((part) =>
        typeof part === "string"
          ? concepts.findIndex(({ text }) => text === part)
          : ~add(part, asserted && factive),
      );
      parts.unshift(...parts.splice(agent, 1));
      const key = `${name} ${parts}`;
      if (!places.has(key)) {
        places.set(key, facts.push(fact) - 1);
        rows.push(
          Int32Array.of(
            relations.findIndex(([each]) => each === name),
            0,
            ...parts,
          ),
        );
      }
      const at = places.get(key) as number;
      if (asserted) (rows[at] as Int32Array)[1] = 1;
      return at;
    }
    for (const [, fact] of sorted) add(fact, true);

    const given = {
      concepts: idsOf(concepts),
      conceptNames: Int32Array.from(concepts, ({ text }) => this.conceptName(text)),
      relations: relations.map(([, ids]) => ids).filter(({ length }) => length > 0),
      relationNames: Int32Array.from(relations, ([name]) => name),
      facts: rows,
    };
    return { given, facts };
  }
}

const byKey = ([a]: readonly [string, Fact], [b]: readonly [string, Fact]) => (a < b ? -1 : 1);
