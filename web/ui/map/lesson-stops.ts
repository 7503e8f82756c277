import { factText } from "../../engine/mapping/fact-text.ts";
import { defaultStructure, type Mapping } from "../../engine/mapping/types.ts";
import { atom, crossed, type Example, tumour } from "./examples.ts";

export interface Stop {
  title: string;
  example: Example;
  structure: number;
  prompt: string;
  options: string[];
  /** What the mapper says. */
  answerOf(mapping: Mapping): string;
  /** The answer that `explanation` explains. */
  outcome: string;
  explanation: string;
}

const partnerOf = (concept: string) => (mapping: Mapping) =>
  mapping.matches.find(({ source }) => source === concept)?.target ?? "nothing";

const firstInference = ({ inferences: [first] }: Mapping) =>
  first ? factText(first.fact) : "nothing";

export const stops: Stop[] = [
  {
    title: "By looks alone",
    example: crossed,
    structure: 0,
    prompt:
      "There is a cat in both stories. If the mapper heeds only what the words mean, what will it " +
      "match with the first story's cat?",
    options: ["cat", "mouse", "hole"],
    answerOf: partnerOf("cat"),
    outcome: "cat",
    explanation:
      "A cat looks like a cat. Young children often match this way, and so do adults in a hurry. " +
      "But one cat flees and the other hunts, so no fact carries over.",
  },
  {
    title: "By roles",
    example: crossed,
    structure: defaultStructure,
    prompt: "Now it heeds who does what to whom. What will it match with the first story's cat?",
    options: ["cat", "mouse", "hole"],
    answerOf: partnerOf("cat"),
    outcome: "mouse",
    explanation:
      "Both are chased, and both hide for that reason. This is a cross-mapping: looks and roles " +
      "disagree. Slide from Structure to Surface, and watch it flip.",
  },
  {
    title: "What carries over",
    example: atom,
    structure: defaultStructure,
    prompt: "The source says two things that the target does not. Which will it infer more firmly?",
    options: ["nucleus is yellow", "electron orbits nucleus"],
    answerOf: firstInference,
    outcome: "electron orbits nucleus",
    explanation:
      "Causes tie the orbit to facts that both systems share, and nothing hangs on the sun's " +
      "colour. This preference for connected facts is called systematicity.",
  },
  {
    title: "Solving a problem",
    example: tumour,
    structure: defaultStructure,
    prompt:
      "Rays that are strong enough to destroy the tumour also damage the tissue around it. What " +
      "will the mapper match with the general's small groups?",
    options: ["healthy tissue", "rays", "nothing"],
    answerOf: partnerOf("small groups"),
    outcome: "nothing",
    explanation:
      "The target has no such thing, so it proposes one: split the rays into something like small " +
      "groups, and let those converge. Few people find this unaided, and most do when told to use the story.",
  },
];

/** The changes to the address that end the lesson. `back` holds the state that it found. */
export function afterLesson(params: URLSearchParams): Record<string, string | undefined> {
  const back = params.get("back");
  const gone = back === null ? ["lesson", "guess"] : [...params.keys()];
  return Object.fromEntries([
    ...gone.map((name) => [name, undefined]),
    ...new URLSearchParams(back ?? ""),
  ]);
}
