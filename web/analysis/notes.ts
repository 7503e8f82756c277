// What a researcher should know about the data before trusting the figures.

import { groups } from "d3-array";
import { itemText } from "../study/study.ts";
import { changedItems } from "../study/versions.ts";
import { counted } from "../tables/reading.ts";
import type { ExclusionChoices, Verdict } from "./exclusions.ts";
import type { Gathered } from "./gather.ts";
import { wordsKey } from "./questions.ts";
import { some } from "./wording.ts";

/** The notes that follow from the files alone. */
export function notesOnFiles(gathered: Gathered): string[] {
  const { runs, studies, conflicts, answersOf, questions, tables, roster } = gathered;
  const twice = runs.filter(({ id, trials }) => {
    const own = trials.length > 0 ? undefined : answersOf.get(id);
    return own && own.items().length < own.length;
  });
  const present = new Set(
    runs.flatMap(({ id, participant = "" }) => [id.toLowerCase(), participant.toLowerCase()]),
  );
  const asked = new Set(questions.map(wordsKey));
  const ran = [...new Set(runs.flatMap(({ study }) => study || []))];
  const unasked = studies.flatMap(({ items, wording }) =>
    items.flatMap((item) =>
      item.role === "test" && !asked.has(wordsKey(item)) ? `"${itemText(item, wording)}"` : [],
    ),
  );
  const notes = listed([
    ["The responses in these tables are added up", tables.length > 1 ? tables : []],
    [
      "The runs are of different studies, and their answers to the same item are added up",
      ran.length > 1 ? ran : [],
    ],
    [
      "These participants answer an item twice in a table, and both answers count",
      twice.map(({ id, participant = id }) => participant),
    ],
    [
      "These statements have more than two problems, so they have no asymmetry",
      groups(questions, ({ statement }) => statement).flatMap(([name, own]) =>
        name && own.length > 2 ? name : [],
      ),
    ],
    [
      "No run holds these items of the saved study, so a list may have no participants",
      runs.length > 0 ? [...new Set(unasked)] : [],
    ],
    [
      "These saved studies differ and neither is the later one, so the one added first is used",
      groups(
        studies.filter(({ items }) => items.length > 0),
        ({ id, history }) => `${id}\n${history.versions.length}`,
      ).flatMap(([, copies]) =>
        new Set(copies.map(({ items }) => JSON.stringify(items))).size > 1
          ? (copies[0]?.id ?? [])
          : [],
      ),
    ],
    ["Copies of these runs disagree, and the fullest is used", conflicts],
    [
      "On the recruiter's list, but without a run",
      roster.filter((id) => !present.has(id.toLowerCase())),
    ],
  ]);
  for (const { was, now, runs: count } of changedItems(studies, runs)) {
    const change =
      now === undefined
        ? "was removed"
        : now === was
          ? "has other options or another scale now"
          : `was changed to "${now}"`;
    notes.push(
      `The item "${was}" ${change}. It is analysed apart, as ${counted(count, "run")} saw it.`,
    );
  }
  const isLabelled = questions.some(
    (item) => item.answers.length > 0 || item.statement || item.category,
  );
  if (ran.length > 0 && studies.length === 0 && !isLabelled) {
    notes.push("Add the saved study file to get expected answers, statements and categories.");
  }
  return notes;
}

export function notesOnChoices(verdicts: Verdict[], choices: ExclusionChoices): string[] {
  const names = new Set(verdicts.flatMap(({ id, participant }) => [id, participant]));
  const repeats = (counts: boolean) => [
    ...new Set(
      verdicts.flatMap(({ flags, included, participant = "" }) =>
        included === counts && flags.includes("repeat") ? participant : [],
      ),
    ),
  ];
  return listed([
    ["These participants took part more than once, and each run counts", repeats(true)],
    [
      "These participants took part more than once, and their later runs are left out",
      repeats(false),
    ],
    [
      "No run has these IDs, so they change nothing",
      [...choices.drop, ...choices.keep].filter((id) => !names.has(id)),
    ],
  ]);
}

const listed = (lists: [text: string, names: string[]][]): string[] =>
  lists.flatMap(([text, names]) => (names.length > 0 ? `${text}: ${some(names)}.` : []));
