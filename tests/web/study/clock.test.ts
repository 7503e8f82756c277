import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { startClock } from "../../../web/ui/participant/trials/clock.ts";

afterEach(() => vi.unstubAllGlobals());

/** A trial on a display whose frames the test draws. */
function trial(frameMs: number, fixationMs: number, firstPairMs: number, deadlineMs: number) {
  let next: FrameRequestCallback | undefined;
  let now = 5000;
  vi.stubGlobal("requestAnimationFrame", (callback: FrameRequestCallback) => {
    next = callback;
  });
  vi.stubGlobal("cancelAnimationFrame", () => {
    next = undefined;
  });
  const at: Record<string, number> = {};
  const note = (what: string) => {
    at[what] = now;
  };
  const clock = startClock({ fixationMs, firstPairMs, deadlineMs, keys: ["f", "j"] }, note, () =>
    note("deadline"),
  );
  function drawUntil(what: string): number {
    for (let frames = 0; frames < 5000 && !(what in at); frames++) {
      now += frameMs;
      const callback = next;
      next = undefined;
      callback?.(now);
    }
    return at[what] ?? Number.NaN;
  }
  return { clock, drawUntil };
}

test("at any refresh rate, stages last as set and a press is timed from the stimulus's frame", () => {
  const ms = fc.integer({ min: 400, max: 3000 });
  fc.assert(
    fc.property(
      fc.constantFrom(30, 60, 144),
      ms,
      ms,
      fc.nat(3999),
      (hertz, fixation, first, delay) => {
        const frame = 1000 / hertz;
        const { clock, drawUntil } = trial(frame, fixation, first, 4000);
        const [start, pair] = [drawUntil("fixation"), drawUntil("first")];
        expect(clock.timeOf({ timeStamp: pair + 1 })).toBeUndefined();
        const onset = drawUntil("whole");
        expect(Math.abs(pair - start - fixation)).toBeLessThan(frame);
        expect(Math.abs(onset - pair - first)).toBeLessThan(frame);
        // However late the event is handled.
        const over = drawUntil("deadline") - onset - 4000;
        expect(over > -1e-6 && over < frame + 1e-6).toBe(true);
        expect(clock.timeOf({ timeStamp: onset + delay })).toBe(delay);
        expect(clock.timeOf({ timeStamp: onset - 1 })).toBeUndefined();
        expect(clock.timeOf({ timeStamp: onset + 4001 })).toBeUndefined();
      },
    ),
  );
});

test("with no fixation a double press still cannot answer, and with no deadline it waits", () => {
  const { clock, drawUntil } = trial(1000 / 60, 0, 0, 0);
  expect(-drawUntil("fixation") + drawUntil("whole")).toBeGreaterThan(350);
  expect(drawUntil("deadline")).toBeNaN();
  clock.stop();
  expect(clock.timeOf({ timeStamp: 1e5 })).toBeUndefined();
});
