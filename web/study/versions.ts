// A study's versions. A version is what participants are shown, so correcting an expected answer or
// a category makes none, and applies to the runs already in.

import { seedOf } from "../statistics/random.ts";
import { wordingOf } from "./plan.ts";
import type { Run } from "./run.ts";
import { parseStudy, questionOf, type Study, type StudyItem } from "./study.ts";
import { type Question, questionKey, type Trial, wordsKey } from "./trials/index.ts";

type Asked = Study["history"]["items"][number];

const askedIn = (study: Study): Asked[] =>
  study.items.map((item) => ({ item, question: questionOf(item, study) }));

/** Follows from the contents, so the builder and the command line agree without a word. */
export function versionOf(draft: Study): string {
  // Parsing puts fields in one order.
  const study = parseStudy(draft);
  const { title, parts, shuffle, allowSkip, closingCheck, demographics } = study;
  const questions = askedIn(study).map(({ question }) => question);
  const shown = [
    questions,
    wordingOf(study),
    title,
    parts,
    shuffle,
    allowSkip,
    closingCheck,
    demographics,
  ];
  return `v${seedOf(JSON.stringify(shown)).toString(16).padStart(8, "0")}`;
}

export const keepsVersion = (study: Study, version = versionOf(study)): boolean =>
  study.history.versions.some(({ id }) => id === version);

/** Puts the present version into the history. Do it whenever a study may reach participants. */
export function withVersion(study: Study): Study {
  if (study.items.length === 0) return study;
  const items = [...study.history.items];
  const places = new Map(items.map(({ question }, place) => [questionKey(question), place]));
  const own = askedIn(study).map((asked) => {
    const key = questionKey(asked.question);
    const place = places.get(key) ?? items.length;
    places.set(key, place);
    items[place] = asked;
    return place;
  });
  const id = versionOf(study);
  const added = keepsVersion(study, id) ? [] : [{ id, items: own }];
  return { ...study, history: { items, versions: [...study.history.versions, ...added] } };
}

/** Each version's items, with the labels that they were last given. The present one comes first. */
function versionsOf(study: Study): [version: string, items: Asked[]][] {
  const { items, versions } = withVersion(study).history;
  const present = versionOf(study);
  return versions
    .toReversed()
    .sort((p, q) => Number(q.id === present) - Number(p.id === present))
    .map((version) => [version.id, version.items.flatMap((place) => items[place] ?? [])]);
}

/** A file that holds an earlier state of another, or only history, comes after it. */
const newestFirst = (studies: Study[]): Study[] =>
  studies.toSorted(
    (p, q) =>
      Number(p.items.length === 0) - Number(q.items.length === 0) ||
      q.history.versions.length - p.history.versions.length,
  );

/**
 * Finds the item that a trial asked. The closest match wins: the version that the run saw, then the
 * same study, sentence and options, down to the same words alone, as in jsPsych's data.
 */
export function itemFinder(studies: Study[]): (run: Run, trial: Trial) => StudyItem | undefined {
  const keys = (study: string, version = "", question: Question | Trial) => {
    const both = [questionKey(question), wordsKey(question)];
    return [`${study}\n${version}\n`, `${study}\n`, ""].flatMap((scope) =>
      both.map((key) => scope + key),
    );
  };
  const items = new Map<string, StudyItem>();
  for (const study of newestFirst(studies)) {
    for (const [version, asked] of versionsOf(study)) {
      for (const { item, question } of asked) {
        for (const key of keys(study.id, version, question)) {
          if (!items.has(key)) items.set(key, item);
        }
      }
    }
  }
  return (run, trial) =>
    items.get(keys(run.study, run.studyVersion, trial).find((key) => items.has(key)) ?? "");
}

export interface ChangedItem {
  study: string;
  /** As the runs saw it. */
  was: string;
  /** What has taken its place, if anything has. */
  now?: string;
  runs: number;
}

/** The test items that runs answered and that their study no longer asks in that form. */
export function changedItems(studies: Study[], runs: Run[]): ChangedItem[] {
  const sorted = newestFirst(studies);
  const latest = sorted.filter((study) => study === sorted.find(({ id }) => id === study.id));
  return latest
    .filter(({ items }) => items.length > 0)
    .flatMap((study) => {
      const present = askedIn(study).map(({ question }) => question);
      const kept = new Set(present.map(questionKey));
      const versions = new Map(sorted.filter(({ id }) => id === study.id).flatMap(versionsOf));
      const changes = new Map<string, ChangedItem>();
      for (const run of runs.filter((run) => run.study === study.id)) {
        for (const trial of run.trials) {
          const key = questionKey(trial);
          if (trial.role !== "test" || kept.has(key)) continue;
          const then = () => versions.get(run.studyVersion ?? "")?.map(({ question }) => question);
          const change = changes.get(key) ?? {
            study: study.id,
            was: trial.text,
            now: successor(trial, then() ?? [], present)?.text,
            runs: 0,
          };
          changes.set(key, { ...change, runs: change.runs + 1 });
        }
      }
      return [...changes.values()];
    });
}

/** A new question about the same words, or else a new one in the same place. */
function successor(trial: Trial, then: Question[], now: Question[]): Question | undefined {
  const old = then.map(questionKey);
  const inPlace = now[old.indexOf(questionKey(trial))];
  return [...now.filter((question) => wordsKey(question) === wordsKey(trial)), inPlace].find(
    (question) => question && !old.includes(questionKey(question)),
  );
}
