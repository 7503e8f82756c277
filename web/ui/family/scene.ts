// What several charts read from a scene.

import { seriesColour } from "../shared/Chart.tsx";
import { kinshipOf } from "./kinship.ts";
import type { Scene } from "./player.ts";

/** The object units for the question being asked, in the chosen run or averaged over all. */
const answersOf = ({ focus, view }: Scene): Float32Array =>
  focus.run === null ? view.meanObjects : view.objects;

/** The objects for the question being asked, most active first. */
export function rankedAnswers(scene: Scene): { name: string; activation: number }[] {
  const answers = answersOf(scene);
  return scene.world.objects
    .map((name, unit) => ({ name, activation: answers[unit] as number }))
    .sort((a, b) => b.activation - a.activation);
}

export const questionText = ({ world }: Scene, subject: number, relation: number): string =>
  `${world.subjects[subject]} ${world.relations[relation]}`;

export const runText = ({ focus }: Scene): string => `run ${(focus.run ?? 0) + 1}`;

/** A watched answer has the colour of its curve everywhere. */
export function answerColour({ world, focus }: Scene, name: string): string {
  const index = world.questions[focus.question]?.answers.indexOf(world.objects.indexOf(name)) ?? -1;
  return index < 0 ? "var(--edge)" : seriesColour(index);
}

/** Families take the colours from the far end, which the watched answers seldom reach. */
export function familyColour({ world }: Scene, name: string): string {
  const family = kinshipOf(world).members.get(name)?.family ?? 0;
  return seriesColour([4, 5, 3, 2, 1, 0][family % 6] as number);
}
