// Plays one set. The app, the player's page and the custom element all show this.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  answer,
  next,
  type Outcome,
  outcomesOf,
  type Progress,
  resume,
  scoreOf,
  start,
} from "../../puzzle/progress.ts";
import { keyOf, questionText, setId, titleOf } from "../../puzzle/set.ts";
import { Notice } from "../shared/Notice.tsx";
import { Finish } from "./Finish.tsx";
import type { PlayerProps } from "./props.ts";
import { Scoreboard } from "./Scoreboard.tsx";
import { Turn } from "./Turn.tsx";

function open({ set, store }: PlayerProps): { progress: Progress; unreadable?: string } {
  try {
    return { progress: resume(set, store.load()) };
  } catch (error) {
    return { progress: start(set), unreadable: (error as Error).message };
  }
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
  const { set, store, waiting = false, onEvent } = props;
  const [{ progress, unreadable }, setState] = useState(() => open(props));
  const root = useRef<HTMLDivElement>(null);
  const acted = useRef(false);
  const outcomes = outcomesOf(set, progress);
  const puzzle = set.puzzles[progress.at];

  // Only after an action: an embedded player must not take the focus from its host page.
  useLayoutEffect(() => {
    if (acted.current) root.current?.querySelector<HTMLElement>("[data-focus]")?.focus();
  }, [progress.at, progress.turns.length, progress.retried]);

  function update(changed: Progress): void {
    acted.current = true;
    store.save(JSON.stringify(changed), changed);
    setState({ progress: changed });
  }

  function submit(given: string): void {
    const changed = answer(set, progress, given);
    update(changed);
    const all = outcomesOf(set, changed);
    const last = all[outcomes.length];
    if (!last) return;
    const total = set.puzzles.length;
    const standing = { set: setId(set), attempt: changed.attempt, total, ...scoreOf(all) };
    onEvent?.("relata-answer", { ...standing, index: changed.at, ...record(last) });
    if (all.length < total) return;
    onEvent?.("relata-complete", { ...standing, responses: all.map(record) });
  }

  if (unreadable) {
    return (
      <div class="play stack">
        <Notice tone="warn">{unreadable}</Notice>
        <button type="button" onClick={() => update(progress)}>
          Discard it and start again
        </button>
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
          onHint={() => update({ ...progress, hints: progress.hints + 1 })}
          onNext={() => update(next(progress))}
        />
      ) : (
        <Finish
          {...props}
          progress={progress}
          outcomes={outcomes}
          onAgain={() => update(start(set, progress.attempt + 1))}
        />
      )}
    </div>
  );
}
