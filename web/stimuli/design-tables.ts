// A designed set as items, and the table that shows its balance.

import { mean } from "d3-array";
import type { Design, DesignedItem, Matched } from "../engine/stimuli/types.ts";
import type { Item } from "../tables/items.ts";
import type { Cell } from "../tables/write.ts";

/** With `choice`, the foils become options. The `generated` column marks where the item came from. */
export function itemOf(designed: DesignedItem, { seed, pack }: Design, choice = true): Item {
  const { a, b, c, answer, options, relation, condition, distance } = designed;
  return {
    prompt: { kind: "analogy", a, b, c },
    options: choice ? options : [],
    answers: [answer.word],
    category: condition,
    extra: {
      seed_relation: relation,
      distance: distance.toFixed(3),
      generated: `by relata, seed ${seed}, pack ${pack}`,
    },
  };
}

/** For each distance, the means of its answers and of its foils. */
export function balanceTable(items: DesignedItem[]): { columns: string[]; rows: Cell[][] } {
  const conditions = [...new Set(items.map(({ condition }) => condition))];
  const rows = conditions.flatMap((condition) => {
    const own = items.filter((item) => item.condition === condition);
    const row = (role: string, words: Matched[]) => [
      ...[condition, role, words.length, mean(own, ({ distance }) => distance)],
      ...(["frequency", "length", "association"] as const).map((name) =>
        mean(words, (word) => word[name]),
      ),
    ];
    return [
      row(
        "answers",
        own.map(({ answer }) => answer),
      ),
      row(
        "foils",
        own.flatMap(({ foils }) => foils),
      ),
    ];
  });
  const columns = [
    "Condition",
    "Words",
    "N",
    "Distance",
    "Zipf frequency",
    "Letters",
    "Cosine with C",
  ];
  return { columns, rows };
}
