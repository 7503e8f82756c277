// What the view of a kind of trial is given. The participant page and the jsPsych plugin show these.

import { useLayoutEffect } from "preact/hooks";
import type { Answer, Question } from "../../../study/trials/index.ts";
import type { Wording } from "../../../study/wording.ts";

export interface ViewProps {
  question: Question;
  /** Changes with each question. The view itself stays, so a phone's keyboard stays open. */
  turn: number;
  words: Wording;
  allowSkip: boolean;
  /** Whether a clock waits for the participant before the first question of a series. */
  asksToStart?: boolean;
  /** The page was reloaded at this question. */
  seenBefore?: boolean;
  /** Once given, the answer is fixed and answering again moves on. */
  feedback?: string;
  onAnswer(answer: Answer): void;
}

/** Calls `onLeave` each time that the participant turns to another tab or app during `turn`. */
export function useLeaving(turn: number, onLeave: () => void): void {
  useLayoutEffect(() => {
    // Switching tabs fires both events; a phone that changes apps may fire only the second.
    let away = false;
    const setAway = (now: boolean) => {
      if (now && !away) onLeave();
      away = now;
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("blur", () => setAway(true), { signal });
    addEventListener("focus", () => setAway(false), { signal });
    document.addEventListener("visibilitychange", () => setAway(document.hidden), { signal });
    return () => listening.abort();
  }, [turn]);
}
