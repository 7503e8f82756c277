/** As kMostWords in wasm/lexicon/shard.h allows. */
const indexRange = 2 ** 22;
const prefixLetters = 5;

/**
 * A number that never contradicts the keys' order: the first letters in base 64. A digit that
 * several letters share ends it, and leaves the order to the keys themselves.
 */
function prefixOf(key: string): number {
  let prefix = 0;
  for (let at = 0; at < Math.min(key.length, prefixLetters); at++) {
    const code = key.charCodeAt(at);
    // Folded keys have no capitals, so all from "A" to "`" share the digit 34.
    const digit = Math.max(0, Math.min(63, code < 65 ? code - 31 : Math.max(34, code - 62)));
    prefix += digit << (6 * (prefixLetters - 1 - at));
    if (digit === 0 || digit === 34 || digit === 63) break;
  }
  return prefix;
}

/**
 * Sorts indices by their folded keys, and ties by index. Comparing millions of strings is slow, so
 * a native sort of numbers comes first, and only keys that start alike are compared.
 */
export function sortByKeys(indices: Int32Array, keys: string[]): void {
  const numbers = new Float64Array(indices.length);
  indices.forEach((index, at) => {
    numbers[at] = prefixOf(keys[index] as string) * indexRange + index;
  });
  numbers.sort();
  const compare = (a: number, b: number) => {
    const x = keys[a] as string;
    const y = keys[b] as string;
    return x === y ? a - b : x < y ? -1 : 1;
  };
  for (let start = 0, end = 0; start < numbers.length; start = end) {
    const base = Math.floor((numbers[start] as number) / indexRange) * indexRange;
    for (; (numbers[end] as number) < base + indexRange; end++) {
      indices[end] = (numbers[end] as number) - base;
    }
    if (end - start > 1) indices.subarray(start, end).sort(compare);
  }
}
