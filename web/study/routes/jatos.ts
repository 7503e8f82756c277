// JATOS, through the jatos.js that its server supplies.

import type { Route } from "../outbox.ts";
import { type Run, writeRuns } from "../run.ts";
import { pause, within } from "../time.ts";

/** The part of jatos.js that we use. Its promises are jQuery's. */
export interface Jatos {
  onLoad(callback: () => void): void;
  urlQueryParameters: Record<string, string>;
  /** "Jatos" after its own Run button. */
  workerType: string;
  /** The same for every load of one run's page. */
  studyResultId: number;
  studyCode: string;
  batchSession: {
    get(key: string): unknown;
    set(key: string, value: unknown): PromiseLike<unknown>;
  };
  submitResultData(data: string): PromiseLike<unknown>;
  endStudyWithoutRedirect?(): PromiseLike<unknown>;
  /** Its name before JATOS 3.9.7. */
  endStudyAjax?(): PromiseLike<unknown>;
}

const counter = "relataTurns";

/** `onEnded` is called once JATOS has closed the run, after which it refuses the run's page. */
export function jatosRoute(jatos: Jatos, onEnded: (run: Run) => void): Route {
  let carried: Run[] = [];
  let latest: Run | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  /** Replaces the result, since a retried append could repeat trials. One request at a time. */
  function submit(run: Run, overtakable: boolean): Promise<unknown> {
    latest = run;
    const turn = queue.then(() =>
      overtakable && latest !== run
        ? undefined
        : within(120_000, jatos.submitResultData(writeRuns([run, ...carried]))),
    );
    queue = turn.catch(() => {});
    return turn;
  }

  return {
    carry(runs) {
      carried = runs;
    },
    async takeTurn() {
      for (let attempt = 1; ; attempt++) {
        const turn = Number(jatos.batchSession.get(counter)) || 0;
        try {
          await within(3000, jatos.batchSession.set(counter, turn + 1));
          return turn;
        } catch (error) {
          // The batch session is versioned: of two participants who write at once, one fails.
          if (attempt === 5) throw error;
          await pause(100 + Math.random() * 400);
        }
      }
    },
    keep: (run) => void submit(run, true).catch(() => {}),
    async send({ run }) {
      await submit(run, false).catch(() => {
        throw new Error("JATOS did not accept the answers.");
      });
      // The data is safe whether or not this arrives, and jatos.js retries it itself.
      const ending = (jatos.endStudyWithoutRedirect ?? jatos.endStudyAjax)?.call(jatos);
      await within(
        5000,
        Promise.resolve(ending).finally(() => onEnded(run)),
      ).catch(() => {});
      return "stored";
    },
  };
}
