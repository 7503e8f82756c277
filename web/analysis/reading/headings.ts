// Finds the question that a column's heading, or a trial's stimulus, stands for.

import { counted } from "../../tables/reading.ts";
import { optionKey, responseKey } from "../../text/normalise.ts";
import { plainText, wordsKey } from "../questions.ts";
import { ResponseList } from "../response-list.ts";
import type { Heading, Labels } from "../types.ts";
import { some } from "../wording.ts";
import { numberOf, verdictOf } from "./cells.ts";
import type { Input } from "./contents.ts";

const longestHeading = 1000;

const withoutMarkup = (text: string): string =>
  text
    .slice(0, longestHeading)
    .replace(/<[^<>]*>|&nbsp;/g, " ")
    .replace(/\s+/g, " ")
    .trim()
    // Qualtrics adds this to a choice that has a box for other answers.
    .replace(/ - Selected Choice$/, "");

/** What follows a survey's instruction or a question's number. Google Forms brackets a grid's row. */
const withoutPreamble = (text: string): string =>
  text.replace(/^.*\[(.+)\]$/, "$1").replace(/^.*(\w[.?!)]| [-–]) (?=[\p{L}\d_])/u, "");

const blank = /^(\?|_+|…|\.{3}|what|)[\s.?]*$/i;

const forms = [
  /(?:^|: )([^:]+):([^:]+)::([^:]+)(?::([^:]*))?$/,
  /(?:^|: )([^:]+) is (?:related )?to ([^:]+?),? (?:just )?as ([^:]+) is (?:related )?to\b:?([^:]*)$/i,
];

/** An analogy that is written out. With all four words, it is one to be rated. */
function written(text: string): Labels | undefined {
  const [, ...words] =
    forms.map((form) => text.replace(/^.*\[(.+)\]$/, "$1").match(form)).find(Boolean) ?? [];
  const [a, b, c, d = ""] = words.map((word) => word?.trim());
  if (!a || !b || !c || / - .+ - Text$/.test(d)) return undefined;
  const last = blank.test(d) || /^([?_…([]|\.{3})/.test(d) ? undefined : d.replace(/[.?]$/, "");
  const prompt = { kind: "analogy", a: withoutPreamble(a), b, c } as const;
  return { prompt, kind: last ? "rating" : "typed", candidate: last, options: [], answers: [] };
}

/** Without regard to how the blank is drawn. */
const sentenceKey = (text: string): string =>
  responseKey(optionKey(text).replace(/_+|\?|…|\.{3}/g, " "));

function finder(known: Labels[]): (heading: Heading) => Labels | undefined {
  const byName = new Map<string, Labels>();
  const byWords = new Map<string, Labels>();
  for (const item of known.toReversed()) {
    for (const name of [plainText(item), item.text, item.id]) {
      if (name) byName.set(sentenceKey(name), item);
    }
    byWords.set(wordsKey(item), item);
    // An item table's "d" is the word that people may have been shown.
    const [candidate] = item.answers;
    if (candidate && !item.candidate) {
      const whole = {
        ...item,
        kind: "rating",
        candidate,
        text: undefined,
        options: [],
        answers: [],
      } satisfies Labels;
      byWords.set(wordsKey(whole), whole);
    }
  }
  return ({ names }) => {
    const texts = names.map(withoutMarkup);
    const spelled = texts.map(written).find(Boolean);
    if (spelled) return byWords.get(wordsKey(spelled)) ?? spelled;
    const keys = [...texts, ...texts.map(withoutPreamble)].map(sentenceKey);
    return keys.map((key) => byName.get(key)).find(Boolean);
  };
}

/** Columns Q1 to Qn are the items in order, if there are just as many and none has an ID. */
function inOrder(headings: Heading[], known: Labels[]): [Heading, Labels | undefined][] {
  const numbered = headings.filter(({ names: [name = ""] }) => /^q\d+$/i.test(name));
  const fits = numbered.length === known.length && !known.some(({ id }) => id);
  return fits ? numbered.map((heading, at) => [heading, known[at]]) : [];
}

/** A scale's point may come with its label: "7 - Very similar". */
const pointOf = (raw: string): number | undefined =>
  numberOf(raw.match(/^\S+?(?=$|\s|[:=(])/)?.[0] ?? "");

/** The file with each of its named responses under its question, and the others reported. */
export function withHeadingsRead(input: Input, known: Labels[], isAlone: boolean): Input {
  const { named, roster, read = "", ...contents } = input.contents;
  if (!named) return input;
  const headings = named.items();
  const find = finder(known);
  const items = new Map(headings.map((heading) => [heading, find(heading)]));
  const ordered = [...items.values()].some(Boolean) ? [] : inOrder(headings, known);
  for (const [heading, item] of ordered) items.set(heading, item);
  for (const { item: heading, raw, rating, correct } of named) {
    const item = items.get(heading);
    // A key that was marked right or wrong is a verdict too.
    const isVerdict = verdictOf(raw) || (correct !== undefined && rating === undefined);
    if (item?.kind === "rating" && isVerdict) items.set(heading, { ...item, kind: "verify" });
  }

  const problems = [...(contents.problems ?? [])];
  const unrated = new Set<string>();
  const responses = ResponseList.from(contents.responses ?? []);
  for (const response of named) {
    const item = items.get(response.item);
    if (!item) continue;
    let { raw, normalised, rating } = response;
    if (item.kind === "verify") normalised = verdictOf(raw) ?? normalised;
    if (item.kind === "rating" && raw) {
      rating ??= pointOf(raw);
      if (rating === undefined) {
        unrated.add(`"${raw}"`);
        continue;
      }
      normalised = String(rating);
    }
    responses.push({ ...response, item, rating, normalised });
  }
  if (unrated.size > 0) {
    problems.push(
      `${input.name}: These ratings are not numbers: ${some([...unrated])}. Export numeric values.`,
    );
  }

  const lost = headings.flatMap((heading) =>
    items.get(heading) ? [] : `"${withoutMarkup(heading.names[0] ?? "").slice(0, 60)}"`,
  );
  const others =
    lost.length > 0 ? ` Not used, as no item matches: ${some([...new Set(lost)])}.` : "";
  if (responses.length === 0 && unrated.size === 0) {
    // With no runs to check, a table of several columns more likely holds responses.
    if (roster && !(isAlone && headings.length > 2))
      return { ...input, contents: { roster, read: `Taken for a recruiter's list.${others}` } };
    const why = `No question is known for ${lost.length > 0 ? some([...new Set(lost)]) : "any of its rows"}. If these name questions, add a table of items whose column "id" or "sentence" matches them.`;
    return {
      ...input,
      contents: {
        problems: [`${input.name}: ${why}`],
        start: contents.start,
        isUnclear: contents.start !== undefined,
      },
    };
  }
  const order = ordered.length > 0 ? ", matched with the items in their order" : "";
  const matched =
    headings.length > lost.length
      ? ` ${counted(headings.length - lost.length, "question")} found${order}.`
      : "";
  return {
    ...input,
    contents: { ...contents, responses, problems, read: read + matched + others },
  };
}
