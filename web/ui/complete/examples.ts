import type { Fields, Mode } from "./state.ts";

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

export const examples: Record<Mode, { label: string; fields: Fields }[]> = {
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
