// When two texts count as the same. Each key ignores what `caseless` does, and something more.

/** Without regard to case, Unicode form, spacing, invisible marks or the style of apostrophes. */
export const caseless = (text: string): string =>
  text
    .replace(/[\u00ad\u200b\ufeff]/g, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, " ")
    .trim();

/** A word in a data set, where `_` may stand for a space. */
export const wordKey = (word: string): string => caseless(word.replaceAll("_", " "));

/** An option, which may be a pair such as "robin : bird". */
export const optionKey = (text: string): string => caseless(text).replace(/ ?: ?/g, ":");

/** The name of a column, relation or person, however its words are joined. */
export const nameKey = (name: string): string => caseless(name).replace(/[ _-]+/g, "");

/** A participant's response, without the punctuation around it. Runs store this form. */
export function responseKey(raw: string): string {
  const text = caseless(raw);
  // An answer that is all punctuation ("?") is still an answer.
  return text.match(/[^\s.,;:!?¡¿"'“”„«»。、](?:.*[^\s.,;:!?¡¿"'“”„«»。、])?/su)?.[0] ?? text;
}

/** A player's answer: also without accents, hyphens and a leading "a", "the" or "to". */
export function typedKey(text: string): string {
  const bare = optionKey(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f'"“”\\\p{Cf}]/gu, "")
    .replace(/(?<=\p{L})[-–_](?=\p{L})/gu, " ")
    .replace(/^[\s¿¡]+|[\s.,;!?]+$/g, "")
    .replace(/^(an?|the|to) /, "");
  return bare || optionKey(text);
}

/** `spellingKey` of every line. On a whole vocabulary, this is several times quicker. */
export function spellingKeys(lines: string): string {
  return lines
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/(?:[^\S\n]|[_-])+/g, " ")
    .replace(/^ | $/gm, "");
}

/** A spelling without accents, its words joined by spaces. Packs sort by it, so it is fixed. */
export function spellingKey(text: string): string {
  return /^[a-z]*$/.test(text) ? text : spellingKeys(text.replaceAll("\n", " "));
}
