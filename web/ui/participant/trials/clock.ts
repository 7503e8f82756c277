// The course of a timed trial, frame by frame.

import type { Timing } from "../../../study/trials/timed.ts";

export type Stage = "fixation" | "first" | "whole";

/** No question appears sooner after the last answer, so that a double press cannot answer it. */
const leastLeadMs = 400;

export interface Clock {
  /** Milliseconds from the frame that showed the whole question; undefined outside the time to answer. */
  timeOf(event: { timeStamp: number }): number | undefined;
  stop(): void;
}

/** `show` must change the page at once: what it draws appears in the frame whose time is taken. */
export function startClock(
  { fixationMs, firstPairMs, deadlineMs }: Timing,
  show: (stage: Stage) => void,
  onDeadline: () => void,
): Clock {
  const lengths: [Stage, number][] = [
    ["fixation", Math.max(fixationMs, leastLeadMs - firstPairMs)],
    ["first", firstPairMs],
    ["whole", deadlineMs || Infinity],
  ];
  const stages = lengths.filter(([, ms]) => ms > 0);
  let [ends, last] = [0, 0];
  let onset: number | undefined;
  let frame = requestAnimationFrame(function tick(now) {
    // A stage ends on the frame that is nearest to its time.
    const halfFrame = Math.min(now - last, 17) / 2;
    last = now;
    if (now + (onset === undefined ? halfFrame : 0) >= ends) {
      const [stage, ms = 0] = stages.shift() ?? [];
      if (!stage) return onDeadline();
      show(stage);
      ends = now + ms;
      if (stage === "whole") onset = now;
    }
    frame = requestAnimationFrame(tick);
  });
  return {
    timeOf: ({ timeStamp }) =>
      onset !== undefined && timeStamp >= onset && timeStamp <= ends
        ? Math.round(timeStamp - onset)
        : undefined,
    stop() {
      cancelAnimationFrame(frame);
      onset = undefined;
    },
  };
}
