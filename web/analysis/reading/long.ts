// Tables with a response in each row, whose question is in the item columns.

import shipped from "../../../models/sources/relations.json" with { type: "json" };
import { converseIn } from "../../engine/asking/relations.ts";
import type { RelationInfo } from "../../engine/types.ts";
import { notACount, parseCount } from "../../predictions/counts.ts";
import { type KindName, kindNames, kindOf } from "../../study/trials/index.ts";
import { inOwnOrder, itemOf } from "../../tables/items.ts";
import { type Row, rowMessage } from "../../tables/read.ts";
import { listOf } from "../../text/list.ts";
import { responseKey } from "../../text/normalise.ts";
import { type Labels, type Response, unrecorded } from "../types.ts";
import { numberIn, numberOf, truthOf, verdictOf, yesOrNo } from "./cells.ts";

/** The columns that say what a row's question is. */
export const itemColumns = [
  ..."a b c d relation first second subject object options foils answer expected".split(" "),
  ..."id statement category condition role trial_kind prompt sentence".split(" "),
];

const isConverse = converseIn(shipped as unknown as RelationInfo[]);

/** A row of `subject,relation,object` as one of `relation,first,second`. */
export const inRelationOrder = (row: Row): Row =>
  row.cells.has("object") || row.cells.has("subject") ? inOwnOrder(row, isConverse) : row;

/** An answer and its normalised form. `known` lets the rows that give one answer share its texts. */
export function answerOf(
  raw: string,
  known: Map<string, [string, string]>,
): [raw: string, normalised: string] {
  return known.get(raw) ?? (known.set(raw, [raw, responseKey(raw)]).get(raw) as [string, string]);
}

function namedKind({ cells }: Row): KindName | undefined {
  const cell = cells.get("trial_kind");
  const kind = kindNames.find((name) => name === cell?.toLowerCase());
  if (cell && !kind)
    throw new Error(`the trial_kind "${cell}" is none of ${kindNames.join(", ")}.`);
  return kind;
}

const hasBothWords = ({ cells }: Row): boolean =>
  cells.has("relation") &&
  [
    ["first", "second"],
    ["subject", "object"],
  ].some((pair) => pair.every((name) => /[^?_]/.test(cells.get(name) ?? "")));

/** A row's question. `isShownWhole` is for an item that people judged with its last word in place. The error is a clause for `rowMessage`. */
export function labelsOf(
  row: Row,
  kind = namedKind(row),
  isShownWhole = kind && kindOf({ kind }).complete,
): Labels {
  const cells = new Map(inRelationOrder(row).cells);
  const take = (name = "") => [cells.get(name), cells.delete(name)][0] as string | undefined;
  const d = take("d");
  const candidate = isShownWhole
    ? (take(hasBothWords(row) ? "second" : "") ?? d ?? take("answer"))
    : undefined;
  if (d && !isShownWhole && !cells.has("answer")) cells.set("answer", d);
  const parsed = itemOf({ ...row, cells });
  if (kind === "rating" && !candidate) {
    throw new Error("a rating is of a whole item, with a, b, c and d, or both words of a relation");
  }
  const { extra: _, options, answers, category, ...item } = parsed;
  const expected = answers.length > 0 ? answers : listOf(cells.get("expected"));
  const asVerdict = (text: string) => verdictOf(text) ?? verdictOf(`${truthOf(text)}`) ?? text;
  const sentence = cells.get("sentence");
  return {
    ...item,
    kind: kind ?? (options.length > 0 ? "choice" : "typed"),
    candidate,
    text: cells.get("prompt") ?? (sentence?.includes("{") ? undefined : sentence),
    options,
    answers: candidate && kind !== "rating" ? expected.map(asVerdict) : expected,
    category:
      [...new Set([category ?? [], cells.get("condition") ?? []].flat())].join(", ") || undefined,
  };
}

/** Everything of a row's response but its question and its person. */
export function valuesOf<Item>(
  row: Row,
  has: Set<string>,
  item: Item,
  known: Map<string, [string, string]>,
): Response<Item> {
  const { line, cells } = row;
  const cell = has.has("count") ? (cells.get("count") ?? "") : "1";
  const count = cell === "1" ? 1 : parseCount(cell);
  if (count === undefined) throw new Error(`Row ${line}: ${notACount(cell)}`);
  const [rating, rt] = [numberIn(row, "rating"), numberIn(row, "rt")];
  const correct = yesOrNo(row, "correct");
  const isAnswered =
    !has.has("response") && (correct !== undefined || (rt !== undefined && !has.has("rating")));
  const [raw, normalised] = answerOf(
    cells.get("response") ?? rating?.toString() ?? (isAnswered ? unrecorded : ""),
    known,
  );
  return {
    item,
    raw,
    normalised,
    count,
    rating,
    correct,
    // Some programs write a negative time, or 0, when there was no answer.
    rt: rt !== undefined && rt > 0 ? rt : undefined,
    leftOut: yesOrNo(row, "included") === false,
    simulated: yesOrNo(row, "simulated"),
  };
}

/** Reads the rows of one table. Rows about the same question share its `Labels`. */
export function longReader(
  has: Set<string>,
  head: Row[],
  known: Map<string, [string, string]>,
): (row: Row) => Response {
  const present = itemColumns.filter((name) => has.has(name));
  const items = new Map<string, Labels>();
  const isMarked = has.has("rt") || has.has("correct");
  // Single keys are verdicts too, where the rows say which were right.
  const isVerdict = (cell?: string) =>
    !cell ||
    verdictOf(cell) ||
    (has.has("correct") && /^(.|(arrow)?(left|right)(arrow)?|space)$/i.test(cell));
  const areVerdicts = head.every(({ cells }) => isVerdict(cells.get("response")));

  function kindIn(row: Row): [KindName | undefined, isShownWhole?: boolean] {
    const { cells } = row;
    const response = cells.get("response");
    const named = namedKind(row);
    const hasOptions = cells.has("options") || cells.has("foils");
    const isWhole =
      !hasOptions && Boolean(cells.has("d") || cells.has("answer") || hasBothWords(row));
    if (named) return [named, kindOf({ kind: named }).complete || (named === "timed" && isWhole)];
    const isRated = response
      ? cells.has("rating") && numberOf(response) !== undefined
      : !cells.has("correct");
    if (has.has("rating") && isRated && (cells.has("rating") || !has.has("response")))
      return ["rating", true];
    if (!has.has("response")) return ["timed", isWhole];
    if (areVerdicts && isWhole && (cells.has("d") || isMarked || hasBothWords(row)))
      return ["verify", true];
    return [hasOptions && has.has("rt") ? "timed" : undefined];
  }

  function questionIn(row: Row): [KindName | undefined, Labels] {
    try {
      const [kind, isShownWhole] = kindIn(row);
      const key = [kind, ...present.map((name) => row.cells.get(name))].join("\n");
      const item = items.get(key) ?? items.set(key, labelsOf(row, kind, isShownWhole)).get(key);
      return [kind, item as Labels];
    } catch (error) {
      throw new Error(rowMessage(row, error as Error));
    }
  }

  return (row) => {
    if (row.error) throw new Error(row.error);
    const [kind, item] = questionIn(row);
    const response = valuesOf(row, has, item, known);
    if (kind === "rating") response.rating ??= numberIn(row, "response");
    const verdict = kind === "verify" && verdictOf(response.raw);
    if (verdict) response.normalised = verdict;
    if (verdict && response.correct !== undefined && item.answers.length === 0) {
      item.answers.push((verdict === "valid") === response.correct ? "valid" : "invalid");
    }
    return response;
  };
}
