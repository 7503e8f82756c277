// A typing slip adds, drops or changes a letter, or swaps two neighbours.

/** The fewest slips that turn `a` from place `i` on into `b` from `j` on, if at most `most`. */
function slipsBetween(a: string, b: string, most: number, i = 0, j = 0): number {
  if (Math.abs(a.length - i - (b.length - j)) > most) return Infinity;
  while (i < a.length && a[i] === b[j]) [i, j] = [i + 1, j + 1];
  if (i >= a.length || j >= b.length) return Math.max(a.length - i, b.length - j);
  if (most === 0) return Infinity;
  const after = (skipA: number, skipB: number) =>
    1 + slipsBetween(a, b, most - 1, i + skipA, j + skipB);
  const swapped = a[i] === b[j + 1] && a[i + 1] === b[j];
  return Math.min(after(1, 1), after(1, 0), after(0, 1), swapped ? after(2, 2) : Infinity);
}

/** How many slips a known spelling is from a typed one, or Infinity if too many to be likely. */
export function slipCost(typed: string, known: string): number {
  return slipsBetween(typed, known, typed.length < 5 ? 1 : typed.length < 10 ? 2 : 3);
}

/** Short words, and names that differ by a number, are often meant: "son" and "sun", "cat 2". */
export function oneSlipApart(a: string, b: string): boolean {
  const digits = (text: string) => text.replace(/\D/g, "");
  return Math.max(a.length, b.length) > 3 && slipsBetween(a, b, 1) <= 1 && digits(a) === digits(b);
}
