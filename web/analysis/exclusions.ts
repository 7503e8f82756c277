// Which runs count. Every rule flags runs; the researcher chooses which flags exclude.

import { groups, mean, median, rollups } from "d3-array";
import type { Grid } from "../statistics/result-table.ts";
import type { Run } from "../study/run.ts";
import { ResponseList } from "./response-list.ts";
import { isTimed, type Response, unrecorded } from "./types.ts";

const fastestMedianMs = 1000;
const answersShown = 12;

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
export const defaultRules: Rule[] = ["test", "unfinished", "check", "inattentive", "repeat"];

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
  /** How many answers the run gave, the first few of them, and their median time. */
  answered: number;
  sample: string[];
  medianMs?: number;
  /** The share of its typed answers that nobody else gave, by which nonsense stands out. */
  unshared?: number;
  included: boolean;
}

/**
 * Of one participant's runs in a study, all but the first to be started and finished. Runs from
 * other tools name no study, so there a repeat is one that answers an item again.
 */
function repeats(runs: Run[], answersOf: Map<string | undefined, ResponseList>): Set<Run> {
  const unfinished = (run: Run) => Number(run.status !== "finished");
  const identified = runs.filter((run) => run.participant && !run.test);
  const items = ({ id }: Run) => answersOf.get(id)?.items() ?? [];
  return new Set(
    groups(identified, (run) => `${run.study}\n${run.participant?.trim().toLowerCase()}`).flatMap(
      ([, own]) =>
        own
          .sort((x, y) => unfinished(x) - unfinished(y) || x.startedAt.localeCompare(y.startedAt))
          .filter((run, at) => {
            if (at === 0 || run.study) return at > 0;
            const earlier = new Set(own.slice(0, at).flatMap(items));
            return items(run).some((item) => earlier.has(item));
          }),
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

const briefly = ({ raw, correct }: Response): string =>
  raw === unrecorded && correct !== undefined ? (correct ? "right" : "wrong") : raw.slice(0, 40);

/** Each run's flags and answers in brief, which no choice changes. */
export function describeRuns(
  runs: Run[],
  answersOf: Map<string | undefined, ResponseList>,
  isUnshared: (response: Response) => boolean | undefined,
): Omit<Verdict, "included">[] {
  const none = new ResponseList();
  const repeated = repeats(runs, answersOf);
  return runs.map((run) => {
    const { id, participant, study, list, trials } = run;
    const answers = answersOf.get(id) ?? none;
    const failed = trials.filter(({ passed }) => passed === false).map(({ raw }) => raw);
    const medianMs = median(answers, ({ rt }) => rt);
    // Against the clock, people are meant to be quick.
    const pace =
      medianMs === undefined
        ? undefined
        : median(answers, ({ item, rt }) => (isTimed(item) ? undefined : rt));
    const raised: Record<Rule, boolean> = {
      test: run.test === true,
      unfinished: run.status !== "finished",
      check: failed.length > 0,
      inattentive: run.attentive === false,
      repeat: repeated.has(run),
      fast: (pace ?? fastestMedianMs) < fastestMedianMs,
      pasted: trials.some((trial) => trial.pastes > 0),
      away: trials.some((trial) => trial.focusLosses > 0),
    };
    return {
      ...{ id, participant, study, list, flags: ruleNames.filter((rule) => raised[rule]) },
      ...(raised.check && { failed }),
      answered: answers.length,
      sample: answers.first(answersShown).map(briefly),
      medianMs,
      unshared: mean(answers, (each) => Number(isUnshared(each))),
    };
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
  all.every((each) => each.study === study) ? `List ${list}` : `${study || "Tables"}, list ${list}`;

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
