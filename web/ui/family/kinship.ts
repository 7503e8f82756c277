// Reads family trees out of a world's facts, by the names of its relations.

import type { World } from "../../engine/family/world.ts";

type Tie = "parent" | "child" | "spouse" | "sibling" | "owner" | "pet";

// What the subject is to the object. "X father_of Y" and "Y has_father X" say the same.
const ties: [Tie, RegExp][] = [
  ["parent", /^((father|mother|parent) of|has (son|daughter|child))$/],
  ["child", /^((son|daughter|child) of|has (father|mother|parent))$/],
  ["spouse", /^((husband|wife|spouse|partner) of|has (husband|wife|spouse|partner)|married to)$/],
  ["sibling", /^((brother|sister|sibling) of|has (brother|sister|sibling))$/],
  ["owner", /^(owner of|owns|has pet)$/],
  ["pet", /^(owned by|pet of)$/],
];

function tieOf(relation: string): Tie | undefined {
  const words = relation.toLowerCase().replace(/[_-]+/g, " ");
  return ties.find(([, pattern]) => pattern.test(words))?.[0];
}

/** How many generations below the subject the object is drawn. */
const drop: Record<Tie, number> = {
  parent: 1,
  child: -1,
  spouse: 0,
  sibling: 0,
  owner: 1,
  pet: -1,
};

export interface Member {
  name: string;
  /** The name without the family's. */
  short: string;
  family: number;
  parents: Set<string>;
  spouses: Set<string>;
  owners: Set<string>;
}

export interface Family {
  title: string;
  /** Oldest first, each in the order of the table. */
  generations: Member[][];
}

export interface Kinship {
  families: Family[];
  members: Map<string, Member>;
}

/** The first word of every name, if they share it. */
function surname(names: string[]): string {
  const first = names[0]?.split(" ")[0] ?? "";
  return names.length > 1 && names.every((name) => name.startsWith(`${first} `)) ? first : "";
}

function readKinship(world: World): Kinship {
  const members = new Map<string, Member>();
  for (const name of world.subjects) {
    const [parents, spouses, owners] = [new Set<string>(), new Set<string>(), new Set<string>()];
    members.set(name, { name, short: name, family: -1, parents, spouses, owners });
  }
  const links = new Map(world.subjects.map((name) => [name, [] as [string, number][]]));
  for (const { subject, relation, object } of world.facts) {
    const [from, to, tie] = [members.get(subject), members.get(object), tieOf(relation)];
    if (!from || !to || !tie || from === to) continue;
    links.get(subject)?.push([object, drop[tie]]);
    links.get(object)?.push([subject, -drop[tie]]);
    if (tie === "parent") to.parents.add(subject);
    if (tie === "child") from.parents.add(object);
    if (tie === "spouse") from.spouses.add(object);
    if (tie === "owner") to.owners.add(subject);
    if (tie === "pet") from.owners.add(object);
  }

  const families: Family[] = [];
  const levels = new Map<string, number>();
  function addFamily(names: string[], title = surname(names)): void {
    const group = names.map((name) => members.get(name) as Member);
    for (const member of group) {
      member.family = families.length;
      if (member.name.startsWith(`${title} `)) member.short = member.name.slice(title.length + 1);
    }
    // Pets go below everyone, whoever owns them.
    const level = (member: Member) => (member.owners.size ? 1000 : (levels.get(member.name) ?? 0));
    const generations = [...new Set(group.map(level))]
      .sort((a, b) => a - b)
      .map((each) => group.filter((member) => level(member) === each));
    families.push({ title, generations });
  }
  const loners = world.subjects.filter((name) => links.get(name)?.length === 0);
  for (const first of world.subjects) {
    if (levels.has(first) || loners.includes(first)) continue;
    const found = new Map([[first, 0]]);
    for (const [name, level] of found) {
      levels.set(name, level);
      for (const [other, down] of links.get(name) ?? []) {
        if (!found.has(other)) found.set(other, level + down);
      }
    }
    addFamily(world.subjects.filter((name) => found.has(name)));
  }
  if (loners.length > 0) addFamily(loners, families.length > 0 ? "Others" : "");
  return { families, members };
}

const known = new WeakMap<World, Kinship>();

export function kinshipOf(world: World): Kinship {
  if (!known.has(world)) known.set(world, readKinship(world));
  return known.get(world) as Kinship;
}
