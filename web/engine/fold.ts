import { distance } from "fastest-levenshtein";

/** `fold` of every line. On a whole vocabulary, this is several times quicker than word by word. */
export function foldLines(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/(?:[^\S\n]|[_-])+/g, " ")
    .replace(/^ | $/gm, "");
}

/** A spelling without regard to case, accents, or how its words are joined. Packs sort by it. */
export function fold(text: string): string {
  return /^[a-z]*$/.test(text) ? text : foldLines(text.replaceAll("\n", " "));
}

/** How far a folded spelling is from a typed one, or Infinity if it is no likely slip. */
export function slipCost(typed: string, known: string): number {
  const most = typed.length < 5 ? 1 : typed.length < 10 ? 2 : 3;
  if (Math.abs(typed.length - known.length) > most) return Number.POSITIVE_INFINITY;
  const edits = distance(typed, known);
  // Two neighbouring letters in the wrong order are one slip, not two.
  const swapped = (_: string, at: number) =>
    typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2) === known;
  if (edits === 2 && typed.split("").some(swapped)) return 1;
  return edits <= most ? edits : Number.POSITIVE_INFINITY;
}
