// Which way round a table's relation items are meant.

import { converseIn, findRelation } from "../engine/asking/relations.ts";
import { phraseOf } from "../engine/asking/sentences.ts";
import { RelataError } from "../engine/errors.ts";
import type { Related, RelatedOptions, RelationInfo } from "../engine/types.ts";
import { inOwnOrder } from "../tables/items.ts";
import type { Row } from "../tables/read.ts";
import { listOf } from "../text/list.ts";

/** The engine, here or in a worker. */
export interface OrderJudge {
  info(): { relations: RelationInfo[] } | Promise<{ relations: RelationInfo[] }>;
  related(a: string, b: string, options: RelatedOptions): Promise<Related>;
}

/** A row of `relation,first,second` that fits clearly better the other way round. */
export interface Doubt {
  row: Row;
  /** "robin has as one of its types bird" */
  written: string;
  /** "robin is a type of bird" */
  turned: string;
}

/** More than any study or set holds, so that a larger table is refused without delay. */
const mostJudged = 5000;
const clearly = { probability: 0.03, odds: 10 };

async function doubtAbout(row: Row, judge: OrderJudge, relations: RelationInfo[]) {
  const [first, second] = ["first", "second"].map(
    (name) => row.cells.get(name)?.replace(/^[?_]+$/, "") || listOf(row.cells.get("answer"))[0],
  );
  // Own wording says what people will read, and a sentence to be judged may be false on purpose.
  const isMeant = ["sentence", "link", "trial_kind", "a"].some((name) => row.cells.has(name));
  if (!first || !second || first === second || isMeant) return [];
  try {
    const { relation } = findRelation(relations, row.cells.get("relation") ?? "");
    const named = await judge.related(first, second, { provisional: true });
    const [written = 0, turned = 0] = [false, true].map(
      (converse) =>
        named.relations.find(
          (each) => each.relation.code === relation.code && each.converse === converse,
        )?.probability,
    );
    const [forward, backward] = [false, true].map((converse) => phraseOf({ relation, converse }));
    if (forward === backward || turned < Math.max(clearly.probability, clearly.odds * written))
      return [];
    return {
      row,
      written: `${first} ${forward} ${second}`,
      turned: `${first} ${backward} ${second}`,
    };
  } catch (error) {
    if (error instanceof RelataError && /^(unknown-|input)/.test(error.kind)) return [];
    throw error;
  }
}

function turnRound(row: Row): Row {
  const other = (name: string) =>
    name === "first" ? "second" : name === "second" ? "first" : name;
  return { ...row, cells: new Map([...row.cells].map(([name, cell]) => [other(name), cell])) };
}

/**
 * The reader's `prepare` for items: brings every relation row into the relation's own order. `ask`
 * gets the doubtful rows, and gives back those to turn round.
 */
export const ordering =
  (open: () => Promise<OrderJudge>, ask: (doubts: Doubt[]) => Promise<Doubt[]>) =>
  async (rows: Row[]): Promise<Row[]> => {
    if (!rows.some(({ cells }) => cells.has("relation") && !cells.has("a"))) return rows;
    const judge = await open();
    const { relations } = await judge.info();
    const judged = rows.length > mostJudged ? [] : rows;
    const doubts = (
      await Promise.all(judged.map((row) => doubtAbout(row, judge, relations)))
    ).flat();
    const turned = new Set((doubts.length > 0 ? await ask(doubts) : []).map(({ row }) => row));
    const isConverse = converseIn(relations);
    return rows.map((row) => (turned.has(row) ? turnRound(row) : inOwnOrder(row, isConverse)));
  };
