// The data of jsPsych's own plugins, as the rows of a table of responses.

import { isRecord } from "../../formats/versioned.ts";
import type { Row } from "../../tables/read.ts";

function parsed(cell = ""): unknown {
  try {
    return /^([[{]|null$)/.test(cell) ? JSON.parse(cell) : cell;
  } catch {
    return cell;
  }
}

/** One row for each question of a trial, with the answer as plain text. */
export function rowsOfTrial(row: Row): Row[] {
  const cells = new Map(row.cells);
  const plugin = cells.get("trial_type") ?? "";
  for (const name of ["options", "answer"]) {
    const list = parsed(cells.get(name));
    if (Array.isArray(list)) cells.set(name, list.join("|"));
  }
  // Before version 6.3, surveys wrote "responses".
  const given = parsed(cells.get("response") ?? cells.get("responses"));
  const answers = isRecord(given) ? Object.entries(given) : [["", given] as const];
  return answers.map(([question, value], at) => {
    const own = new Map(cells);
    let text = Array.isArray(value) ? value.join(", ") : String(value ?? "").trim();
    if (/button/.test(plugin)) text = own.get("options")?.split("|")[Number(text || -1)] ?? text;
    // A Likert scale's points are stored from 0.
    if (/likert/.test(plugin) && /^\d+$/.test(text)) text = String(Number(text) + 1);
    if (
      /likert|slider/.test(plugin) &&
      (own.has("d") || own.has("answer") || own.has("relation"))
    ) {
      own.set("trial_kind", "rating");
    }
    if (text) own.set("response", text);
    else own.delete("response");
    if (question) own.set("question", question);
    // The time is the whole page's, and the item columns are about its first question.
    for (const name of answers.length > 1 ? ["rt"] : []) own.delete(name);
    for (const name of at > 0 ? ["a", "relation", "id", "item", "stimulus", "prompt"] : [])
      own.delete(name);
    return { ...row, cells: own };
  });
}
