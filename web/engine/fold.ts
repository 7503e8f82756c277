import { distance } from "fastest-levenshtein";

/** A spelling without regard to case, accents, or how its words are joined. Packs sort by it. */
export function fold(text: string): string {
  if (/^[a-z]*$/.test(text)) return text;
  // Most of a large vocabulary takes this quicker way.
  if (/^[A-Za-z0-9]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[\s_-]+/g, " ")
    .trim();
}

/** How far a folded spelling is from a typed one, or Infinity if it is no likely slip. */
export function slipCost(typed: string, known: string): number {
  const most = typed.length < 5 ? 1 : typed.length < 10 ? 2 : 3;
  if (Math.abs(typed.length - known.length) > most) return Number.POSITIVE_INFINITY;
  const edits = distance(typed, known);
  const letters = (text: string) => [...text].sort().join();
  // Two letters in the wrong order are one slip, not two.
  if (edits === 2 && letters(typed) === letters(known)) return 0.9;
  return edits <= most ? edits : Number.POSITIVE_INFINITY;
}
