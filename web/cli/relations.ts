// Lists a pack's relations, and those that hold between two words.

import { isUnrelated, notesOf } from "../engine/asking/records.ts";
import { nameOf, phraseOf } from "../engine/asking/sentences.ts";
import { defaultSettings } from "../engine/types.ts";
import type { AskFlags } from "./ask-options.ts";
import { openEngine } from "./engine.ts";
import { printable, printTable } from "./print.ts";

export async function listRelations({ pack, json }: AskFlags): Promise<void> {
  const { relations } = (await openEngine(pack)).info();
  if (json) return console.log(relations.map((each) => JSON.stringify(each)).join("\n"));
  printTable(
    ["code", "category", "name", "converse", "first:second"],
    relations.map((each) => [
      each.code,
      each.category,
      each.name,
      each.converse,
      each.example.join(":"),
    ]),
  );
}

export async function related(first: string, second: string, flags: AskFlags): Promise<void> {
  const engine = await openEngine(flags.pack);
  const { lookups = defaultSettings.lookups, unfiltered = false } = flags;
  const found = await engine.related(first, second, { model: flags.model, lookups, unfiltered });
  const { model, relations, unrelated, links, between } = found;
  const best = relations.toSorted((p, q) => q.probability - p.probability).slice(0, flags.top);
  const notes = notesOf(found);
  if (flags.json) {
    const { hash: pack, seed } = engine.info();
    const listed = best.map((each) => {
      const { relation, converse, probability } = each;
      return { code: relation.code, converse, name: nameOf(each), probability };
    });
    const record = { model, relations: listed, unrelated, links, between, notes };
    return console.log(JSON.stringify({ ...record, lookups, unfiltered, pack, seed }));
  }
  if (best.length === 0) return console.log(notes.map(printable).join("\n"));
  const sentence = (phrase: string) => `${first} ${phrase} ${second}`;
  printTable(
    ["code", "relation", "probability"],
    best.map((each) => [each.relation.code, sentence(phraseOf(each)), each.probability]),
  );
  const remarks = [
    `${isUnrelated(found) ? "There is no clear relation. " : ""}The probability that none holds is ${unrelated.toFixed(3)}.`,
    ...links.map((link) => `Known link: ${between.join(` ${link} `)}`),
    ...notes,
    `model ${model}${unfiltered ? ", unfiltered true" : ""}`,
  ];
  console.log(`\n${remarks.map(printable).join("\n")}`);
}
