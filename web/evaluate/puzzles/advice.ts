// What the engine tells a puzzle's author.

import { phraseOf } from "../../engine/sentences.ts";
import type { Answer } from "../../engine/types.ts";
import { foldOption, isRight, sameTyped } from "../../puzzle/marking.ts";
import { splitPair } from "../../puzzle/problems.ts";
import { cueOf, keyOf, type Puzzle } from "../../puzzle/set.ts";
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
  if (puzzle.options.length === 0) return [];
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

/** Things that come to mind with the puzzle's words, most closely associated first. */
async function associates(solver: Solver, puzzle: Puzzle): Promise<string[]> {
  const { prompt, answers } = puzzle;
  // The leading relations tend to be rewordings of the key.
  if (prompt.kind === "name") return (await phrasesFor(solver, prompt.a, prompt.b)).slice(10, 60);
  if (prompt.kind === "pair") {
    const [first = "", second = ""] = splitPair(keyOf(puzzle));
    if (!first || !second) return [];
    const others = fresh(await neighbours(solver, first), [first, second]);
    return [`${second}:${first}`, ...others.map((word) => `${first}:${word}`)];
  }
  const [near, best, likeKey] = [
    await neighbours(solver, cueOf(puzzle) ?? ""),
    await rank(solver, { ...puzzle, options: [] }, 10),
    // A near synonym of the key would be just as right.
    (await neighbours(solver, keyOf(puzzle))).slice(0, 5),
  ];
  return fresh(near, [
    ...givenWords(puzzle),
    ...answers,
    ...likeKey,
    ...best.map(({ text }) => text),
  ]);
}

/**
 * Options that are associated with the puzzle's words, but clearly fit worse than the key. Where
 * the model thinks little of the key itself, the worst-fitting associates fill the list.
 */
export async function proposeDistractors(solver: Solver, puzzle: Puzzle): Promise<string[]> {
  const taken = [...puzzle.options, ...puzzle.answers].map(foldOption);
  const candidates = (await associates(solver, puzzle)).filter(
    (text) => !taken.includes(foldOption(text)),
  );
  if (candidates.length === 0) return [];
  const tooGood = await findRivals(solver, { ...puzzle, options: [keyOf(puzzle), ...candidates] });
  const clear = candidates.filter((text) => !tooGood.includes(text));
  return [...clear, ...tooGood.toReversed()].slice(0, proposals);
}
