import type { Prompt } from "../tables/items.ts";
import { wordKey } from "../text/normalise.ts";

/** The words that a question gives. No model may answer with them. */
export function givenWords(prompt: Prompt): string[] {
  if (prompt.kind === "relation") return [prompt.cue];
  return prompt.kind === "analogy" ? [prompt.a, prompt.b, prompt.c] : [prompt.a, prompt.b];
}

/** Equal for questions that differ only in what `wordKey` removes. */
export function questionKey(prompt: Prompt): string {
  const frame = prompt.kind === "relation" ? [prompt.relation, prompt.missing] : [];
  return [prompt.kind, ...frame, ...givenWords(prompt)].map(wordKey).join("\n");
}

/** A question on one line, for items that come without a sentence. */
export function promptText(prompt: Prompt): string {
  if (prompt.kind === "relation") {
    const pair = prompt.missing === "first" ? `? : ${prompt.cue}` : `${prompt.cue} : ?`;
    return `${pair} (${prompt.relation})`;
  }
  return `${prompt.a} : ${prompt.b} :: ${prompt.kind === "analogy" ? `${prompt.c} : ?` : "?"}`;
}

/** A question in the columns of the item table. */
export function promptFields(prompt: Prompt): Record<string, string> {
  if (prompt.kind === "relation") {
    const given = prompt.missing === "first" ? "second" : "first";
    return { relation: prompt.relation, [given]: prompt.cue };
  }
  const { kind: _, ...words } = prompt;
  return words;
}
