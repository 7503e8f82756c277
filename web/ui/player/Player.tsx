// Plays one set. The app, the player's page and the custom element all show this.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { previewFrame } from "../../puzzle/frame.ts";
import {
  answer,
  isBegun,
  next,
  type Outcome,
  outcomesOf,
  type Progress,
  samePlace,
  scoreOf,
  start,
} from "../../puzzle/progress.ts";
import { keyOf, questionText, setId, titleOf } from "../../puzzle/set.ts";
import { Notice } from "../shared/Notice.tsx";
import { Undo } from "../shared/Undo.tsx";
import { Finish } from "./Finish.tsx";
import type { PlayerProps } from "./props.ts";
import { Scoreboard } from "./Scoreboard.tsx";
import { Turn } from "./Turn.tsx";

/** A reload, or Back, is the same person. Any other arrival may be the next student. */
function isNewVisit(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type !== "reload" && arrival?.type !== "back_forward";
}

const record = ({ puzzle, given, right, hints }: Outcome) => ({
  prompt: questionText(puzzle),
  answer: keyOf(puzzle),
  given,
  right,
  hints,
  modelAnswer: puzzle.modelAnswer ?? null,
});

export function Player(props: PlayerProps) {
  const { set, anonymous = false, waiting = false, onEvent } = props;
  const [work] = useState(props.work);
  const [{ value: progress, steps, problem }, setState] = useState(work.state);
  useLayoutEffect(() => work.subscribe(setState), [work]);
  const [unsureWho, setUnsureWho] = useState(() => anonymous && isBegun(progress) && isNewVisit());
  const root = useRef<HTMLDivElement>(null);
  const acted = useRef(false);
  const outcomes = outcomesOf(set, progress);
  const puzzle = set.puzzles[progress.at];

  // Only after an action: an embedded player must not take the focus from its host page.
  useLayoutEffect(() => {
    if (acted.current) root.current?.querySelector<HTMLElement>("[data-focus]")?.focus();
  }, [progress.id, progress.at, progress.turns.length, progress.retried, unsureWho]);

  /** Does nothing if another tab has moved on: the press was meant for what this one showed. */
  function update(change: (now: Progress) => Progress, settingAside?: string) {
    let changed: Progress | undefined;
    acted.current = true;
    work.update(
      (now) => {
        if (samePlace(now, progress)) changed = change(now);
        return changed ?? now;
      },
      settingAside,
      true,
    );
    return changed;
  }

  function nextStudent(): void {
    const time = new Date().toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    update(() => start(set), `Another student’s attempt was set aside (${time}).`);
    setUnsureWho(false);
  }

  function submit(given: string): void {
    const changed = update((now) => answer(set, now, given));
    if (!changed) return;
    const all = outcomesOf(set, changed);
    const last = all[outcomes.length];
    if (!last) return;
    const total = set.puzzles.length;
    const standing = { set: setId(set), attempt: changed.attempt, total, ...scoreOf(all) };
    onEvent?.("relata-answer", { ...standing, index: changed.at, ...record(last) });
    if (all.length < total) return;
    onEvent?.("relata-complete", { ...standing, responses: all.map(record) });
  }

  if (unsureWho) {
    const carryOn = () => {
      acted.current = true;
      setUnsureWho(false);
    };
    return (
      <div class="play stack" ref={root}>
        <h2>{titleOf(set)}</h2>
        <div class="play-turn stack">
          <p>These puzzles have been played in this browser before. Was that you?</p>
          <div class="play-options">
            <button type="button" class="primary" onClick={carryOn}>
              Yes, carry on
            </button>
            <button type="button" onClick={nextStudent}>
              No, start my own
            </button>
          </div>
        </div>
      </div>
    );
  }
  return (
    <div class="play stack" ref={root}>
      <Scoreboard
        title={titleOf(set)}
        total={set.puzzles.length}
        outcomes={outcomes}
        model={waiting ? "waiting" : set.model && "ready"}
      />
      {puzzle ? (
        <Turn
          key={`${progress.id} ${progress.at}`}
          set={set}
          puzzle={puzzle}
          progress={progress}
          outcome={outcomes[progress.at]}
          waiting={waiting}
          onAnswer={submit}
          onHint={() => update((now) => ({ ...now, hints: progress.hints + 1 }))}
          onNext={() => update(next)}
        />
      ) : (
        <Finish
          {...props}
          progress={progress}
          outcomes={outcomes}
          onAgain={() =>
            update(
              ({ attempt }) => start(set, attempt + 1),
              `Attempt ${progress.attempt} was set aside.`,
            )
          }
          onNextStudent={anonymous ? nextStudent : undefined}
        />
      )}
      {steps.length > 0 && (
        <details key={progress.id} open={progress.turns.length === 0}>
          <summary>Other attempts</summary>
          <Undo steps={steps} onUndo={(step) => work.undo(step)} />
        </details>
      )}
      {problem && window.name !== previewFrame && <Notice tone="warn">{problem}</Notice>}
    </div>
  );
}
