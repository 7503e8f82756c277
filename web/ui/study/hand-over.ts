// Items that another screen made, on their way into the builder.

import { withImported } from "../../study/corrections.ts";
import { itemsOfRow } from "../../study/import-items.ts";
import { pairStatements } from "../../study/lists.ts";
import { emptyStudy } from "../../study/template.ts";
import { type Item, itemCells } from "../../tables/items.ts";
import { begin, draft, edit } from "./draft.ts";
import { sentenceOf } from "./relations.ts";

/**
 * Adds the items to the draft, with Undo, and opens the builder. An item's `extra` may hold the
 * study's own columns, such as `trial_kind`. Throws, and adds nothing, if one cannot be asked.
 */
export function handOver(items: Item[]): void {
  const handed = items.flatMap((item) =>
    itemsOfRow({ line: 0, cells: itemCells(item) }, sentenceOf),
  );
  if (!draft.value) begin(emptyStudy());
  edit(
    (study) => ({ items: pairStatements(withImported(study.items, handed)) }),
    `Added ${handed.length} ${handed.length === 1 ? "item" : "items"}.`,
  );
  location.hash = "#/study?step=items";
}
