// What a player is told: hints before an answer, and the relation after it.

import { isRight } from "./marking.ts";
import { splitPair } from "./problems.ts";
import { isTyped, keyOf, type Puzzle, shownOptions } from "./set.ts";

export interface Hint {
  text: string;
  /** The wrong option that this hint takes away. */
  removes?: string;
}

function spellingHints(key: string): Hint[] {
  const letters = [...key];
  const shown = [...new Set([1, Math.ceil(letters.length / 2)])];
  const unspaced = key.replace(/[\s'’-]/g, "");
  return shown
    .filter((count) => count < letters.length)
    .map((count) => ({
      text: `It starts with “${letters.slice(0, count).join("").trim()}” and has ${[...unspaced].length} letters.`,
    }));
}

/** From the gentlest to the plainest. None gives the answer away. */
export function hintsOf(puzzle: Puzzle): Hint[] {
  const { prompt, link, hint } = puzzle;
  const hints: Hint[] = hint ? [{ text: hint }] : [];
  if (link && (prompt.kind === "analogy" || prompt.kind === "pair")) {
    hints.push({ text: `Think: “${prompt.a}” ${link} “${prompt.b}”.` });
  }
  if (isTyped(puzzle)) return [...hints, ...spellingHints(keyOf(puzzle))];
  const wrong = shownOptions(puzzle).filter((option) => !isRight(puzzle, option));
  const removed = wrong
    .slice(1, 3)
    .map((removes) => ({ text: `It is not “${removes}”.`, removes }));
  return [...hints, ...removed];
}

export type Fact = [first: string, link: string, second: string];

/** The puzzle's one or two pairs, each with the relation spelled out. */
export function factsOf(puzzle: Puzzle, answer = keyOf(puzzle)): Fact[] {
  const { prompt } = puzzle;
  const link = puzzle.link || "is to";
  if (prompt.kind === "name") return [[prompt.a, answer, prompt.b]];
  if (prompt.kind === "relation") return [[prompt.cue, link, answer]];
  const [first = "", second = ""] = prompt.kind === "pair" ? splitPair(answer) : [prompt.c, answer];
  return [
    [prompt.a, link, prompt.b],
    [first, link, second],
  ];
}

/** Why the key is right, in a sentence or two. */
export function reasonOf(puzzle: Puzzle): string {
  const facts = factsOf(puzzle).map((fact) => fact.join(" "));
  return `${facts.join("; ")}. ${puzzle.explanation ?? ""}`.trim();
}
