// Runs shared among workers. A run depends only on its seed, so the sharing changes no result.

import type { Remote } from "comlink";
import type { Frame, Lab, View } from "../engine/family/lab.ts";

export interface Share {
  first: number;
  count: number;
}

/** Consecutive shares of `total` things, as equal as can be, for at most `workers`. */
export function sharesOf(total: number, workers: number): Share[] {
  const length = Math.min(total, workers);
  const edge = (at: number) => Math.floor((at * total) / length);
  return Array.from({ length }, (_, at) => ({ first: edge(at), count: edge(at + 1) - edge(at) }));
}

/** One moment of all runs, from that moment of each share. */
export const joinFrames = (parts: Frame[]): Frame => ({
  epoch: (parts[0] as Frame).epoch,
  runs: parts.flatMap(({ runs }) => runs),
});

export interface TeamView extends View {
  /** The object units again, averaged over all runs. */
  meanObjects: Float32Array;
}

export interface Member extends Share {
  lab: Lab | Remote<Lab>;
}

/** Several labs as one. */
export class Team {
  /** The frames of the members that have reached the next moment. */
  private reached: (Frame | undefined)[] = [];

  constructor(private readonly members: Member[]) {}

  /** Trains for one slice at most. Returns the next moment's frame once all have reached it. */
  async advance(): Promise<Frame | undefined> {
    const frames = await Promise.all(
      this.members.map(({ lab }, at) => this.reached[at] ?? lab.advance()),
    );
    const done = frames.every((frame) => frame !== undefined);
    this.reached = done ? [] : frames;
    return done ? joinFrames(frames) : undefined;
  }

  async view(moment: number, run: number, subject: number, relation: number): Promise<TeamView> {
    const { lab, first } = this.members.findLast((member) => member.first <= run) as Member;
    const [view, answers] = await Promise.all([
      lab.view(moment, run - first, subject, relation),
      this.gather((each) => each.answers(moment, subject, relation)),
    ]);
    const meanObjects = view.objects.map(
      (_, unit) =>
        answers.reduce((sum, objects) => sum + (objects[unit] as number), 0) / answers.length,
    );
    return { ...view, meanObjects };
  }

  /** As `Lab.development`, for the first `moments`. */
  development(moments: number) {
    return this.gather((lab) => lab.development(moments));
  }

  private async gather<Item>(
    ask: (lab: Member["lab"]) => Item[] | Promise<Item[]>,
  ): Promise<Item[]> {
    return (await Promise.all(this.members.map(({ lab }) => ask(lab)))).flat();
  }
}
