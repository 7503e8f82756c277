// What a researcher should know about the data before trusting the figures.

import { groups } from "d3-array";
import { promptText } from "../predictions/prompts.ts";
import type { ExclusionChoices, Verdict } from "./exclusions.ts";
import type { Gathered } from "./tally.ts";
import type { AnsweredItem } from "./types.ts";

export const some = (names: string[]): string =>
  names.slice(0, 10).join(", ") + (names.length > 10 ? ` and ${names.length - 10} more` : "");

interface Facts {
  gathered: Gathered;
  verdicts: Verdict[];
  items: AnsweredItem[];
  choices: ExclusionChoices;
  /** The names of the tables of responses. */
  tables: string[];
  /** The recruiter's list of participant IDs. */
  roster: string[];
}

export function notesOn({ gathered, verdicts, items, choices, tables, roster }: Facts): string[] {
  const { runs, studies, conflicts, responses, index } = gathered;
  const answers = groups(
    responses.flatMap(({ participant }, at) => (participant ? { participant, at } : [])),
    ({ participant }) => participant,
  );
  const twice = answers.filter(
    ([, own]) => new Set(own.map(({ at }) => index.ofResponse[at])).size < own.length,
  );
  const names = new Set(runs.flatMap(({ id, participant }) => [id, participant]));
  const present = new Set(
    [...names, ...answers.map(([name]) => name)].map((name) => name?.toLowerCase()),
  );
  const repeats = verdicts.filter(({ flags, included }) => included && flags.includes("repeat"));
  const listed: [string, string[]][] = [
    ["The responses in these tables are added up", tables.length > 1 ? tables : []],
    [
      "These participants answer an item twice in a table, and both answers count",
      twice.map(([name]) => name),
    ],
    [
      "These statements have more than two problems, so they have no asymmetry",
      groups(items, ({ statement }) => statement).flatMap(([name, own]) =>
        name && own.length > 2 ? name : [],
      ),
    ],
    [
      "Versions of these saved studies differ, and the one added first is used",
      groups(studies, ({ id }) => id).flatMap(([id, copies]) =>
        new Set(copies.map((copy) => JSON.stringify(copy.items))).size > 1 ? id : [],
      ),
    ],
    [
      "No run holds these items of the saved study, so a list may have no participants",
      runs.length > 0 ? index.unasked.map(({ prompt }) => promptText(prompt)) : [],
    ],
    ["Copies of these runs disagree, and the fullest is used", conflicts],
    [
      "These participants took part more than once, and each run counts",
      [...new Set(repeats.map(({ participant = "" }) => participant))],
    ],
    [
      "On the recruiter's list, but without a run",
      roster.filter((id) => !present.has(id.toLowerCase())),
    ],
    [
      "No run has these IDs, so they change nothing",
      [...choices.drop, ...choices.keep].filter((id) => !names.has(id)),
    ],
  ];
  const notes = listed.flatMap(([text, ids]) => (ids.length > 0 ? `${text}: ${some(ids)}.` : []));
  if (
    runs.length > 0 &&
    !items.some((item) => item.answers.length > 0 || item.statement || item.category)
  ) {
    notes.push("Add the saved study file to get expected answers, statements and categories.");
  }
  return notes;
}
