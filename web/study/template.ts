// Studies to start from.

import { randomId } from "../statistics/random.ts";
import { itemsOfRow } from "./import-items.ts";
import { pairStatements } from "./lists.ts";
import { parseStudy, type Study, studyFormat } from "./study.ts";
import { defaultWording } from "./wording.ts";

/** Begins with a letter, or a spreadsheet would take some IDs for numbers. */
export const newStudyId = (): string => `s${randomId().slice(0, 9)}`;

export function emptyStudy(): Study {
  // Written out, so that the saved file is a record of what participants agreed to.
  const { debrief } = defaultWording;
  // The default wording is that of sentence completion. These suit every kind of trial.
  const consent = defaultWording.consent.replace(
    /^[^.]*/,
    "This study asks short questions about words",
  );
  const instructions = defaultWording.instructions.replace(
    /^.*/,
    "You will see one question at a time.",
  );
  return parseStudy({
    ...studyFormat,
    id: newStudyId(),
    title: "",
    items: [],
    wording: { consent, instructions, debrief },
  });
}

/**
 * Relation, first, second and sentence. Model-labelled, since the paper does not list its
 * statements. None is a SemEval pair or one of the pack's example pairs.
 */
const statements: Record<string, [string, string, string, string][]> = {
  "Class inclusion": [
    ["1a", "reptile", "lizard", "A(n) {second} is a type of {first}."],
    ["1b", "container", "jar", "A(n) {second} serves as a kind of {first}."],
    ["1c", "footwear", "sandal", "A(n) {second} is an item of {first}."],
    ["1e", "volcano", "Etna", "{second} is the name of a(n) {first}."],
  ],
  "Part and whole": [
    ["2a", "kettle", "spout", "A(n) {second} is a part of a(n) {first}."],
    ["2b", "parliament", "legislator", "A(n) {second} is a member of a(n) {first}."],
    ["2c", "chocolate", "square", "A(n) {second} is a small portion of {first}."],
    ["2g", "igloo", "snow", "A(n) {first} is made of {second}."],
  ],
  "Case relations": [
    ["7a", "welder", "metal", "A(n) {first} works with {second}."],
    ["7b", "innkeeper", "guest", "A(n) {first} provides something to a(n) {second}."],
    ["7c", "lumberjack", "chainsaw", "A(n) {first} does the job using a(n) {second}."],
    ["7g", "cheese", "grater", "A(n) {second} is used on {first}."],
  ],
  "Cause and purpose": [
    ["8a", "caffeine", "insomnia", "{first} causes {second}."],
    ["8b", "itch", "scratch", "A(n) {first} prompts a person to {second}."],
    ["8g", "sponge", "wipe", "A(n) {first} is used to {second}."],
    ["8h", "fluoride", "cavities", "{first} prevents {second}."],
  ],
};

const otherRows: Record<string, string>[] = [
  {
    role: "practice",
    relation: "4b",
    first: "early",
    answer: "late",
    sentence: "The opposite of early is ___.",
  },
  {
    role: "check",
    relation: "3a",
    first: "purple",
    answer: "purple",
    sentence: "To show that you are reading, type the word purple: ___",
  },
];

/** The design of Simulation 1b in Ichien et al. (2022): 16 statements, 32 problems, two lists. */
export function simulation1b(): Study {
  const testRows = Object.entries(statements).flatMap(([category, rows]) =>
    rows.map(([relation, first, second, sentence]) => ({
      category,
      relation,
      first,
      second,
      sentence,
    })),
  );
  const items = [...testRows, ...otherRows].flatMap((row) =>
    itemsOfRow({ line: 0, cells: new Map(Object.entries(row)) }, (relation) => relation),
  );
  // "a(n)" before a blank gives no clue to the answer's first letter; before a word it is settled.
  const tidy = (sentence = "") =>
    sentence
      .replace(/\b(a)\(n\) (?=[aeiou])/gi, "$1n ")
      .replace(/\(n\) (?!_)/g, " ")
      .replace(/^[a-z]/, (letter) => letter.toUpperCase());
  const { consent, instructions, debrief } = defaultWording;
  return {
    ...emptyStudy(),
    title: "Completing sentences",
    wording: { consent, instructions, debrief },
    items: pairStatements(items).map((item) => ({ ...item, sentence: tidy(item.sentence) })),
    demographics: [
      { question: "Age", options: [] },
      { question: "Gender", options: ["Woman", "Man", "Another gender", "Prefer not to say"] },
    ],
  };
}
