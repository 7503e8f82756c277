// Lists a pack's relations, and those that hold between two words.

import { readingNotes } from "../engine/asking/records.ts";
import { nameOf, phraseOf } from "../engine/asking/sentences.ts";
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
  const { model, relations, links, readings } = await engine.related(first, second, {
    model: flags.model,
  });
  const best = relations.toSorted((p, q) => q.probability - p.probability).slice(0, flags.top);
  const notes = readingNotes(readings);
  if (flags.json) {
    const { hash: pack, seed } = engine.info();
    const listed = best.map((each) => {
      const { relation, converse, probability } = each;
      return { code: relation.code, converse, name: nameOf(each), probability };
    });
    return console.log(JSON.stringify({ model, relations: listed, links, notes, pack, seed }));
  }
  const sentence = (phrase: string) => `${first} ${phrase} ${second}`;
  printTable(
    ["code", "relation", "probability"],
    best.map((each) => [each.relation.code, sentence(phraseOf(each)), each.probability]),
  );
  const remarks = [
    ...links.map((link) => `Known link: ${sentence(link)}`),
    ...notes,
    `model ${model}`,
  ];
  console.log(`\n${remarks.map(printable).join("\n")}`);
}
