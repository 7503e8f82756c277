// The editor's changes, each from facts to new facts.

import type { Fact } from "../../engine/family/fact.ts";
import type { World } from "../../engine/family/world.ts";
import { nameKey } from "../../text/normalise.ts";
import { kinshipOf } from "./kinship.ts";

export const withoutPerson = (facts: Fact[], name: string): Fact[] =>
  facts.filter((fact) => fact.subject !== name && fact.object !== name);

export const withoutRelation = (facts: Fact[], relation: string): Fact[] =>
  facts.filter((fact) => fact.relation !== relation);

/** Adds someone with a name only, or with all the facts of `like` but those about pets. */
export function withPerson(world: World, name: string, like?: string): Fact[] {
  const twin = [...world.subjects, ...world.objects.filter((other) => other !== name)].find(
    (other) => nameKey(other) === nameKey(name),
  );
  if (twin !== undefined) throw new Error(`"${twin}" is already in this world.`);
  const { members } = kinshipOf(world);
  const isPet = (other: string) => other !== like && Boolean(members.get(other)?.owners.size);
  const rename = (other: string) => (other === like ? name : other);
  const copies = world.facts
    .filter(({ subject, object }) => subject === like || object === like)
    .filter(({ subject, object, use }) => use !== "withheld" && !isPet(subject) && !isPet(object))
    .map((fact) => ({ ...fact, subject: rename(fact.subject), object: rename(fact.object) }));
  return copies.some((fact) => fact.subject === name)
    ? [...world.facts, ...copies]
    : [
        ...world.facts,
        ...copies,
        { subject: name, relation: "is_named", object: name, use: "taught" },
      ];
}

/** Moves every fact between a pet and its owner to another person: owning it, and walking it. */
export function withOwner(facts: Fact[], pet: string, from: string, to: string): Fact[] {
  return facts.map((fact) => {
    if (fact.subject === pet && fact.object === from) return { ...fact, object: to };
    if (fact.subject === from && fact.object === pet) return { ...fact, subject: to };
    return fact;
  });
}

/** Applies an edit, which `what` names for Undo. If it throws or leaves no world, shows why and resolves to false. */
export type Apply = (what: string, edit: () => Fact[] | Promise<Fact[]>) => Promise<boolean>;
