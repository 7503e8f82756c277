// Moves through training. The workers train only as far as has been asked for, and keep each
// moment, so going back is a look-up and no choice of speed or pauses can change a result.

import { signal } from "@preact/signals";
import { type Remote, releaseProxy } from "comlink";
import type { Frame, Lab } from "../../engine/family/lab.ts";
import { schedule } from "../../engine/family/settings.ts";
import { diverged, divergenceMessage } from "../../family/frames.ts";
import { sharesOf, Team, type TeamView } from "../../family/team.ts";
import { services } from "../shared/worker.ts";
import { type Focus, runCount } from "./address.ts";
import type { Setup } from "./world-url.ts";

/** All that the charts draw. It is replaced whole, so its parts always belong together. */
export interface Scene extends Setup {
  focus: Focus;
  /** Every moment trained so far. */
  frames: Frame[];
  moment: number;
  frame: Frame;
  view: TeamView;
}

/** The least time between two drawings while training catches up, in milliseconds. */
const drawEvery = 50;
/** A worker with one run gains little, as its steps cannot overlap with another run's. */
const mostWorkers = runCount / 2;

export class Player {
  readonly moments: number[];
  /** The moment asked for, which the scene may still be catching up with. */
  readonly wanted = signal(0);
  readonly playing = signal(false);
  readonly error = signal<unknown>(undefined);
  /** Moments a second. */
  speed = 1;

  private readonly labs: Promise<Remote<Lab>>[];
  private readonly team: Promise<Team>;
  private readonly frames: Frame[] = [];
  private last: number;
  private timer?: ReturnType<typeof setTimeout>;
  /** Whether to train to the end, wherever the timeline is. */
  private finishing = false;
  /** The moment that it is playing up to. */
  private until = 0;
  private stale = false;
  private working = false;
  private closed = false;

  constructor(
    readonly setup: Setup,
    private focus: Focus,
    /** It gets no scene if the lab cannot open. */
    private readonly show: (scene?: Scene) => void,
  ) {
    this.moments = schedule(setup.settings.epochs);
    this.last = this.moments.length - 1;
    const { world, settings } = setup;
    const shares = sharesOf(runCount, Math.min(mostWorkers, navigator.hardwareConcurrency));
    this.labs = shares.map(async ({ first, count }, worker) =>
      (await services(worker)).familyLab(
        world,
        { ...settings, seed: settings.seed + first },
        count,
        this.moments,
      ),
    );
    this.team = Promise.all(this.labs).then(
      (labs) => new Team(shares.map((share, at) => ({ ...share, lab: labs[at] as Remote<Lab> }))),
    );
    this.refresh();
  }

  get epoch(): number {
    return this.moments[this.wanted.value] as number;
  }

  /** The last moment that is no later than `epoch`. */
  momentAt(epoch: number): number {
    return Math.max(
      0,
      this.moments.findLastIndex((each) => each <= epoch),
    );
  }

  look(focus: Focus, finishing: boolean): void {
    this.focus = focus;
    this.finishing = finishing;
    this.refresh();
  }

  async development() {
    return (await this.team).development(this.frames.length);
  }

  /** Plays on to an epoch. If it is playing already, skips to where that would end. */
  runTo(epoch: number): void {
    if (this.playing.value) this.seek(Math.min(this.until, this.momentAt(epoch)));
    else this.play(this.momentAt(epoch));
  }

  seek(moment: number): void {
    this.pause();
    this.moveTo(moment);
  }

  /** Plays up to a moment, from the start if it is already there. */
  play(until = this.last): void {
    this.pause();
    if (this.wanted.value >= Math.min(until, this.last)) this.moveTo(0);
    this.playing.value = true;
    this.until = until;
    const tick = () => {
      const stride = Math.ceil((this.speed * drawEvery) / 1000);
      // A large world trains more slowly than it plays.
      if (this.wanted.value < this.frames.length) {
        this.moveTo(Math.min(this.wanted.value + stride, until));
      }
      if (this.wanted.value >= Math.min(until, this.last)) this.pause();
      else this.timer = setTimeout(tick, (1000 * stride) / this.speed);
    };
    tick();
  }

  pause(): void {
    clearTimeout(this.timer);
    this.playing.value = false;
  }

  close(): void {
    this.pause();
    this.closed = true;
    for (const opened of this.labs)
      opened.then(
        (lab) => lab.dispose().then(() => lab[releaseProxy]()),
        // A lab that never opened has nothing to free, and its error has been shown.
        () => {},
      );
  }

  private get untrained(): boolean {
    return this.frames.length <= (this.finishing ? this.last : this.wanted.value);
  }

  private moveTo(moment: number): void {
    this.wanted.value = Math.max(0, Math.min(moment, this.last));
    this.refresh();
  }

  /** Brings the scene up to date. Requests that arrive meanwhile are merged into one. */
  private async refresh(): Promise<void> {
    this.stale = true;
    if (this.working) return;
    this.working = true;
    try {
      const team = await this.team;
      while (this.stale && !this.closed) {
        await this.trainAWhile(team);
        if (this.closed) return;
        const moment = Math.min(this.wanted.value, this.frames.length - 1);
        this.stale = this.untrained;
        const { focus } = this;
        const view = await team.view(moment, focus.run ?? 0, focus.subject, focus.relation);
        const frames = [...this.frames];
        const frame = frames[moment] as Frame;
        if (!this.closed) this.show({ ...this.setup, focus, frames, moment, frame, view });
      }
    } catch (error) {
      this.error.value = error;
      this.pause();
      if (!this.closed && this.frames.length === 0) this.show();
    } finally {
      this.working = false;
    }
  }

  private async trainAWhile(team: Team): Promise<void> {
    const due = performance.now() + drawEvery;
    while (!this.closed && this.untrained) {
      const frame = await team.advance();
      if (frame && diverged(this.frames[0] ?? frame, frame)) {
        this.error.value = new Error(divergenceMessage(frame.epoch, this.setup.settings.rate));
        this.last = this.frames.length - 1;
        this.seek(this.wanted.value);
      } else if (frame) {
        this.frames.push(frame);
      }
      if (performance.now() > due) return;
    }
  }
}
