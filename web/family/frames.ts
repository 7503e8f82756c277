// Summaries of frames that need no distribution functions, so live charts can do without them.

import { mean as average, deviation } from "d3-array";
import type { Frame, Reply, RunState } from "../engine/family/lab.ts";
import { levelsOf } from "../engine/family/levels.ts";
import type { Question, World } from "../engine/family/world.ts";

export const mean = (values: number[]): number => average(values) ?? Number.NaN;

/** The standard error of the mean; NaN for a single value. */
export const standardError = (values: number[]): number =>
  (deviation(values) ?? Number.NaN) / Math.sqrt(values.length);

export const replyOf = (run: RunState, question: number): Reply => run.replies[question] as Reply;

/** The names of a question's withheld object and its rivals. */
export const answerNames = (world: World, question: Question): string[] =>
  question.answers.map((unit) => world.objects[unit] as string);

/** One answer's activation in every run. */
export const activationsOf = (frame: Frame, question: number, answer: number): number[] =>
  frame.runs.map((run) => replyOf(run, question).activations[answer] as number);

/** The paper's networks all end under this cross-entropy per pattern. */
export const learnedError = 0.35;

/**
 * Whether a run has more error than before it learned anything. Sigmoid units saturate, so too
 * high a rate shows in this way long before any number overflows.
 */
export function diverged(start: Frame, frame: Frame): boolean {
  return frame.runs.some((run, index) => !(run.error <= (start.runs[index] as RunState).error));
}

export const divergenceMessage = (epoch: number, rate: number): string =>
  `Training diverged by epoch ${epoch}: the error is higher than before it began. ` +
  `Lower the learning rate from ${rate}.`;

export interface Shift {
  /** The rival with the largest lead in mean activation, and when it had it. */
  rival: string;
  epoch: number;
  lead: number;
  /** The epoch from which the withheld answer leads that rival to the end, if it does. */
  overtakenAt: number | null;
}

/** The shift from the surface answer, which is the first rival, to the withheld one. */
export function findShift(world: World, frames: Frame[], question: number): Shift | null {
  const rival = answerNames(world, world.questions[question] as Question)[1];
  if (rival === undefined) return null;
  const leads = frames.map(
    (frame) => mean(activationsOf(frame, question, 1)) - mean(activationsOf(frame, question, 0)),
  );
  // Before any training, a lead is only the luck of the initial weights.
  const lead = Math.max(...leads.slice(1));
  if (!(lead > 0)) return null;
  const overtaken = frames[leads.findLastIndex((each) => each >= 0) + 1];
  const { epoch } = frames[leads.lastIndexOf(lead)] as Frame;
  return { rival, epoch, lead, overtakenAt: overtaken?.epoch ?? null };
}

export const separationsOf = (frame: Frame, level: number): number[] =>
  frame.runs.map((run) => run.separations[level] as number);

/** For each level, its mean distance at the end, and the first epoch with half of that. */
export function differentiation(world: World, frames: Frame[]) {
  return levelsOf(world).map(({ name }, level) => {
    const distances = frames.map((frame) => mean(separationsOf(frame, level)));
    const distance = distances.at(-1) as number;
    const { epoch } = frames[distances.findIndex((each) => each >= distance / 2)] as Frame;
    return { level: name, distance, halfAt: epoch };
  });
}

/** Empty for a world without levels. */
export function differentiationText(world: World, frames: Frame[]): string {
  const levels = differentiation(world, frames).map(
    ({ level, halfAt }) => `${level} at epoch ${halfAt}`,
  );
  return levels.length > 0 ? `Half of the final distance is reached by ${levels.join(", ")}.` : "";
}
