// What the engine tells a puzzle's author.

import { phraseOf } from "../../engine/asking/sentences.ts";
import type { Answer } from "../../engine/types.ts";
import { optionKey } from "../../text/normalise.ts";
import { isRight, sameTyped } from "../marking.ts";
import { splitPair } from "../problems.ts";
import { cueOf, isTyped, keyOf, type Puzzle } from "../set.ts";
import { rank, type Solver, unlessUnknown } from "./model.ts";

const proposals = 6;
/** A distractor "fits as well" from this share of the key's score upwards. */
const rivalShare = 0.9;

const rivals = (score: number, key: number): boolean =>
  score >= key - (1 - rivalShare) * Math.abs(key);

const keyScore = (puzzle: Puzzle, ranked: Answer[]): number | undefined =>
  ranked.find(({ text }) => isRight(puzzle, text))?.score;

/** The wrong options that fit as well as the key. */
export async function findRivals(solver: Solver, puzzle: Puzzle): Promise<string[]> {
  if (isTyped(puzzle)) return [];
  const ranked = await rank(solver, puzzle);
  const key = keyScore(puzzle, ranked);
  return ranked.flatMap(({ text, score }) =>
    key !== undefined && rivals(score, key) && !isRight(puzzle, text) ? text : [],
  );
}

const givenWords = ({ prompt }: Puzzle): string[] =>
  prompt.kind === "relation" ? [prompt.cue] : [prompt.a, prompt.b, "c" in prompt ? prompt.c : ""];

/** Drops the forms of words that are taken, and of words earlier in the list. */
function fresh(words: string[], taken: string[]): string[] {
  return words.filter(
    (word, at) => ![...taken, ...words.slice(0, at)].some((other) => sameTyped(word, other)),
  );
}

/** The model's best typed answers that are not accepted yet. */
export async function proposeAnswers(solver: Solver, puzzle: Puzzle): Promise<string[]> {
  if (!cueOf(puzzle)) return [];
  const best = (await rank(solver, { ...puzzle, options: [] }, 20)).map(({ text }) => text);
  return fresh(best, [...puzzle.answers, ...givenWords(puzzle)]).slice(0, proposals);
}

/** A name or a phrase among plain words would stand out as wrong. */
const shapeOf = (text: string): string => `${/^\p{Lu}/u.test(text)} ${text.includes(" ")}`;

async function neighbours(solver: Solver, word: string): Promise<string[]> {
  const question = { kind: "analogy", a: word, b: word, c: word } as const;
  const result = await unlessUnknown(() => solver.ask(question, { model: "nearest", top: 100 }));
  const words = (result?.answers ?? [])
    .map(({ text }) => text)
    .filter((text) => !text.toLowerCase().includes(word.toLowerCase()));
  const alike = words.filter((text) => shapeOf(text) === shapeOf(word));
  return (alike.length >= 20 ? alike : words).slice(0, 50);
}

/** The phrases of the relations that best describe a pair, best first. */
async function phrasesFor(solver: Solver, a: string, b: string): Promise<string[]> {
  const related = await unlessUnknown(() => solver.related(a, b));
  const sorted = related?.relations.toSorted((p, q) => q.probability - p.probability) ?? [];
  return [...new Set(sorted.map(phraseOf))];
}

/** Phrases for the relation from a to b. */
export async function proposeLinks(solver: Solver, { prompt }: Puzzle): Promise<string[]> {
  if (prompt.kind === "relation") return [];
  return (await phrasesFor(solver, prompt.a, prompt.b)).slice(0, 4);
}

/** Part and whole, attribute, action, user, purpose, place and the like, by the word that is sought. */
const everydayRelations = [
  ["2a", "second"],
  ["2a", "first"],
  ["2g", "second"],
  ["5a", "second"],
  ["5a", "first"],
  ["5e", "second"],
  ["7c", "first"],
  ["7d", "second"],
  ["8g", "second"],
  ["9a", "first"],
] as const;

/** Words that stand in some everyday relation to the cue, surest first, and then its neighbours. */
async function relatives(solver: Solver, cue: string): Promise<string[]> {
  const found: Answer[] = [];
  for (const [relation, missing] of everydayRelations) {
    const question = { kind: "relation", relation, cue, missing } as const;
    found.push(...((await unlessUnknown(() => solver.ask(question, { top: 2 })))?.answers ?? []));
  }
  const surest = found.sort((p, q) => q.score - p.score).map(({ text }) => text);
  // Vectors also bring words that are merely spelled alike.
  const start = cue.toLowerCase().slice(0, 4);
  return [...surest, ...(await neighbours(solver, cue))].filter(
    (text) => !text.toLowerCase().startsWith(start),
  );
}

/** Things that come to mind with the puzzle's words, most closely associated first. */
async function associates(solver: Solver, puzzle: Puzzle): Promise<string[]> {
  const { prompt, answers } = puzzle;
  // The leading relations tend to be rewordings of the key.
  if (prompt.kind === "name") return (await phrasesFor(solver, prompt.a, prompt.b)).slice(10, 60);
  if (prompt.kind === "pair") {
    const [first = "", second = ""] = splitPair(keyOf(puzzle));
    if (!first || !second) return [];
    const others = fresh(await relatives(solver, first), [first, second]);
    return [`${second}:${first}`, ...others.map((word) => `${first}:${word}`)];
  }
  // One of the model's best answers, or a near synonym of the key, might be just as right.
  const best = (await rank(solver, { ...puzzle, options: [] }, 3)).map(({ text }) => text);
  const likeKey = (await neighbours(solver, keyOf(puzzle))).slice(0, 5);
  const taken = [...givenWords(puzzle), ...answers, ...likeKey, ...best];
  return fresh(await relatives(solver, cueOf(puzzle) ?? ""), taken);
}

/**
 * Options that are associated with the puzzle's words, but clearly fit worse than the key. Where
 * the model thinks little of the key itself, the worst-fitting associates fill the list.
 */
export async function proposeDistractors(solver: Solver, puzzle: Puzzle): Promise<string[]> {
  const taken = [...puzzle.options, ...puzzle.answers].map(optionKey);
  const candidates = (await associates(solver, puzzle)).filter(
    (text) => !taken.includes(optionKey(text)),
  );
  if (candidates.length === 0) return [];
  const tooGood = await findRivals(solver, { ...puzzle, options: [keyOf(puzzle), ...candidates] });
  const clear = candidates.filter((text) => !tooGood.includes(text));
  return [...clear, ...tooGood.toReversed()].slice(0, proposals);
}
