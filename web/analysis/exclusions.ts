// Which runs count. Every rule flags runs; the researcher chooses which flags exclude.

import { groups, median, rollups } from "d3-array";
import type { Grid } from "../statistics/result-table.ts";
import type { Run } from "./types.ts";

const fastestMedianMs = 1000;

export const rules = {
  test: "Test submission",
  unfinished: "Did not finish",
  check: "Failed an attention check",
  inattentive: "Reported trouble paying attention",
  repeat: "Repeat by the same participant",
  fast: "Median answer under a second",
  pasted: "Pasted an answer",
  away: "Left the page during a question",
} as const;
export type Rule = keyof typeof rules;

export const ruleNames = Object.keys(rules) as Rule[];

/** The others are only flags: dictation and assistive input can look like pasting. */
export const defaultRules: Rule[] = ["test", "unfinished", "check", "inattentive"];

export interface ExclusionChoices {
  rules: Rule[];
  /** Run or participant IDs that are left out, or kept, whatever the rules say. */
  drop: string[];
  keep: string[];
}

export interface Verdict {
  id: string;
  participant?: string;
  study: string;
  list: number;
  flags: Rule[];
  /** What was answered to the checks that failed, so that a slip can be told from inattention. */
  failed?: string[];
  included: boolean;
}

/** Of one participant's runs in a study, all but the first to be started and finished. */
function repeats(runs: Run[]): Set<Run> {
  const unfinished = (run: Run) => Number(run.status !== "finished");
  const identified = runs.filter((run) => run.participant && !run.test);
  return new Set(
    groups(identified, (run) => `${run.study}\n${run.participant?.trim().toLowerCase()}`).flatMap(
      ([, own]) =>
        own
          .sort((x, y) => unfinished(x) - unfinished(y) || x.startedAt.localeCompare(y.startedAt))
          .slice(1),
    ),
  );
}

/** Whether a run counts: by hand if the researcher decided it, and otherwise by its flags. */
export function inclusion(choices: ExclusionChoices) {
  const [drop, keep] = [new Set(choices.drop), new Set(choices.keep)];
  const byHand = (name = "") => (drop.has(name) ? false : keep.has(name) ? true : undefined);
  return ({ id, participant, flags }: Pick<Verdict, "id" | "participant" | "flags">): boolean =>
    byHand(id) ?? byHand(participant) ?? !flags.some((flag) => choices.rules.includes(flag));
}

export function judge(runs: Run[], choices: ExclusionChoices): Verdict[] {
  const repeated = repeats(runs);
  const counts = inclusion(choices);
  return runs.map((run) => {
    const { id, participant, study, list, trials } = run;
    const failed = trials.filter(({ passed }) => passed === false).map(({ raw }) => raw);
    const raised: Record<Rule, boolean> = {
      test: run.test === true,
      unfinished: run.status !== "finished",
      check: failed.length > 0,
      inattentive: run.attentive === false,
      repeat: repeated.has(run),
      fast: (median(trials, (trial) => trial.submitMs) ?? fastestMedianMs) < fastestMedianMs,
      pasted: trials.some((trial) => trial.pastes > 0),
      away: trials.some((trial) => trial.focusLosses > 0),
    };
    const flags = ruleNames.filter((rule) => raised[rule]);
    const included = counts({ id, participant, flags });
    return { id, participant, study, list, flags, ...(raised.check && { failed }), included };
  });
}

export interface ListCount {
  study: string;
  list: number;
  received: number;
  included: number;
  /** A run counts under each of its flags. */
  flagged: Record<Rule, number>;
}

export function countLists(verdicts: Verdict[]): ListCount[] {
  const count = (own: Verdict[]): ListCount => ({
    study: own[0]?.study ?? "",
    list: own[0]?.list ?? 0,
    received: own.length,
    included: own.filter(({ included }) => included).length,
    flagged: Object.fromEntries(
      ruleNames.map((rule) => [rule, own.filter(({ flags }) => flags.includes(rule)).length]),
    ) as Record<Rule, number>,
  });
  return rollups(verdicts, count, ({ study, list }) => `${study}\n${list}`)
    .map(([, counts]) => counts)
    .sort((x, y) => x.study.localeCompare(y.study) || x.list - y.list);
}

export const listName = ({ study, list }: ListCount, all: ListCount[]): string =>
  all.every((each) => each.study === study) ? `List ${list}` : `${study}, list ${list}`;

/** Runs received, flagged and included, with a column for each list. */
export function exclusionGrid(lists: ListCount[], excluding: Rule[]): Grid {
  const line = (label: string, effect: string, pick: (list: ListCount) => number) => [
    label,
    effect,
    ...lists.map(pick),
  ];
  return {
    columns: ["Runs", "Effect", ...lists.map((list) => listName(list, lists))],
    rows: [
      line("Received", "", ({ received }) => received),
      ...ruleNames.map((rule) =>
        line(
          `${rules[rule]} (${rule})`,
          excluding.includes(rule) ? "excluded" : "flagged",
          ({ flagged }) => flagged[rule],
        ),
      ),
      line("Included", "", ({ included }) => included),
    ],
  };
}
