// A row as people will read it, given which column is which.

import { findRelation } from "../../../engine/asking/relations.ts";
import { analogyText, fillInText } from "../../../engine/asking/sentences.ts";
import { listOf } from "../../../text/list.ts";
import { engine } from "../engine.ts";

type Cells = Record<string, string | undefined>;

/** `first` and `second` of a question follow the relation's own order, which the pack knows. */
async function sentenceOf({ relation = "", first, second, subject, object }: Cells) {
  const cue = first && second ? undefined : first || second;
  const plain = `${subject || first || "___"} ${relation || ":"} ${object || second || "___"}`;
  if (!cue || !relation) return plain;
  try {
    const found = findRelation((await (await engine()).info()).relations, relation);
    return fillInText(cue, { ...found, converse: !first });
  } catch (error) {
    return `${plain} (${(error as Error).message})`;
  }
}

export async function previewOf(cells: Cells): Promise<string> {
  const { a = "", b = "", c } = cells;
  const question = c
    ? analogyText(a, b, c)
    : a
      ? `${a} : ${b} :: ___ : ___`
      : await sentenceOf(cells);
  const others = ["answer", "options", "foils", "response", "rating", "count"].flatMap((name) =>
    cells[name] ? `${name}: ${listOf(cells[name]).join(", ")}` : [],
  );
  return [question, ...others].join(" · ");
}
