// What a kind of trial is. Each kind is one module of this folder, listed in index.ts.

import * as v from "valibot";
import { plainMean, plainQuantile } from "../../statistics/estimates.ts";
import { responseKey } from "../../text/normalise.ts";
import {
  type answerFields,
  type itemFields,
  type Parsed,
  questionFields,
  trialFields,
} from "./fields.ts";

export type KindItem = Parsed<typeof itemFields>;
type Fields = v.ObjectEntries;

/** What one trial gives an analysis. A table of responses has the same columns. */
export interface Measures {
  response?: string;
  rating?: number;
  /** Absent when no answer is expected. */
  correct?: boolean;
  /** Milliseconds. Absent when there was no answer. */
  rt?: number;
}

/** One item's measures in brief. */
export interface Summary {
  n: number;
  mean?: number;
  accuracy?: number;
  medianRt?: number;
}

export interface TrialKind<Settings = object, Asked = object, Recorded = object> {
  /** For the builder. */
  label: string;
  /** Whether the blank is shown filled, with the item's `candidate`. */
  complete?: boolean;
  /** Whether an analogy reads "a : b :: c : d", and not as a sentence. */
  terse?: boolean;
  /** Whether a random order keeps its questions together. */
  ownBlock?: boolean;
  /** Whether the item lists options. */
  takesOptions?: boolean;
  /** The answers, where they are the same for every item. */
  verdicts?: string[];
  /** Whether its options move on by one place in each copy of the lists, and are not shuffled. */
  movesOptions?: boolean;
  /** What is wrong with an item, as a clause. */
  problem(item: KindItem): string | undefined;
  /** What the question holds besides its words. */
  ask(item: KindItem, settings: Settings): Asked;
  /** The recorded fields that follow from `raw`. A view may add to them. */
  record(raw: string): Recorded;
  /** What someone might give who prefers `answer`. */
  simulate(question: Asked, answer: string | undefined, random: () => number): string;
  measure(trial: Parsed<typeof trialFields> & Recorded, answers: string[]): Measures;
  summarise(measures: Measures[]): Summary;
}

/** What a view reports. */
export type AnswerWith<Recorded> = Parsed<typeof answerFields> & Partial<Recorded>;

type Joined<Base, Own> = Omit<Base, keyof Own> & Own;
type Named<Name extends string> = { kind: v.LiteralSchema<Name, undefined> };

export interface Defined<
  Name extends string,
  Settings extends Fields,
  Asked extends Fields,
  Recorded extends Fields,
> extends TrialKind<Parsed<Settings>, Parsed<Asked>, Parsed<Recorded>> {
  name: Name;
  settings: Settings;
  /** The names of the kind's own fields in a trial. */
  fields: string[];
  question: v.ObjectSchema<Joined<typeof questionFields, Named<Name> & Asked>, undefined>;
  trial: v.ObjectSchema<
    Joined<Joined<typeof trialFields, Named<Name> & Asked>, Recorded>,
    undefined
  >;
}

const joined = <Base extends Fields, Own extends Fields>(base: Base, own: Own) =>
  ({ ...base, ...own }) as Joined<Base, Own>;

/** `settings` join the study file, `asked` the question, and `asked` and `recorded` the trial. */
export function defineKind<
  const Name extends string,
  Settings extends Fields,
  Asked extends Fields,
  Recorded extends Fields,
>(
  name: Name,
  { settings, asked, recorded }: { settings: Settings; asked: Asked; recorded: Recorded },
  rules: TrialKind<Parsed<Settings>, Parsed<Asked>, Parsed<Recorded>>,
): Defined<Name, Settings, Asked, Recorded> {
  const own = { kind: v.literal(name), ...asked };
  return {
    ...rules,
    name,
    settings,
    fields: Object.keys({ ...asked, ...recorded }),
    question: v.object(joined(questionFields, own)),
    trial: v.object(joined(joined(trialFields, own), recorded)),
  };
}

export const isAmong = (response: string, answers: string[]): boolean =>
  answers.map(responseKey).includes(responseKey(response));

/** For the kinds whose answer is a word. No answer is a wrong one, and has no time. */
export function measureResponse(trial: Parsed<typeof trialFields>, answers: string[]): Measures {
  const { normalised, submitMs } = trial;
  const correct = answers.length > 0 ? isAmong(normalised, answers) : trial.correct;
  return {
    ...(normalised && { response: normalised, rt: submitMs }),
    ...(correct !== undefined && { correct }),
  };
}

/** Accuracy, and the median time of the answers that were not wrong. */
export function summariseResponses(measures: Measures[]): Summary {
  const marks = measures.flatMap(({ correct }) => (correct === undefined ? [] : Number(correct)));
  const times = measures.flatMap(({ rt, correct }) => (correct === false ? [] : (rt ?? [])));
  return {
    n: measures.length,
    accuracy: plainMean(marks)?.value ?? undefined,
    medianRt: plainQuantile(times, 0.5)?.value ?? undefined,
  };
}
