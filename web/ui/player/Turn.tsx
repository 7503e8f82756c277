// One puzzle: asked, then answered and explained.

import { useId, useState } from "preact/hooks";
import { hintsOf } from "../../puzzle/help.ts";
import { type Outcome, outcomesOf, type Progress } from "../../puzzle/progress.ts";
import {
  isTyped,
  keyOf,
  type Puzzle,
  type PuzzleSet,
  setLimits,
  shownOptions,
  tasks,
} from "../../puzzle/set.ts";
import { typedKey } from "../../text/normalise.ts";
import { Tiles } from "./Tiles.tsx";

interface Props {
  set: PuzzleSet;
  puzzle: Puzzle;
  progress: Progress;
  outcome?: Outcome;
  waiting: boolean;
  onAnswer(given: string): void;
  onHint(): void;
  onNext(): void;
}

/** Not a form: a sandboxed frame may forbid forms, and the host page may be inside one. */
function Typed({ onAnswer, question }: Pick<Props, "onAnswer"> & { question: string }) {
  const [text, setText] = useState("");
  const submit = () => text.trim() && onAnswer(text);
  return (
    <div class="play-typed">
      <input
        data-focus
        aria-label="Your answer"
        aria-describedby={question}
        placeholder="Type your answer"
        value={text}
        maxLength={setLimits.typed}
        autocomplete="off"
        autocapitalize="none"
        autoCorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.isComposing) return;
          submit();
        }}
      />
      <button type="button" class="primary" onClick={submit}>
        Check
      </button>
    </div>
  );
}

function Asking({ puzzle, progress, onAnswer, onHint, id }: Props & { id: string }) {
  const hints = hintsOf(puzzle);
  const taken = hints.slice(0, progress.hints);
  const left = hints.length - taken.length;
  return (
    <>
      {isTyped(puzzle) ? (
        <Typed onAnswer={onAnswer} question={id} />
      ) : (
        <div class={`play-options ${puzzle.prompt.kind}`}>
          {shownOptions(puzzle).map((option) => (
            <button
              key={option}
              type="button"
              disabled={taken.some(({ removes }) => removes === option)}
              onClick={() => onAnswer(option)}
            >
              {puzzle.prompt.kind === "pair" ? option.replace(/\s*:\s*/, " → ") : option}
            </button>
          ))}
        </div>
      )}
      <div class="play-hints" aria-live="polite">
        {taken.map(({ text }) => (
          <p key={text}>{text}</p>
        ))}
        {progress.retried && <p class="retry">Nearly! Check the spelling and try once more.</p>}
      </div>
      <div class="play-extras">
        <button type="button" class="quiet" aria-disabled={!left} onClick={() => left && onHint()}>
          {left ? `Hint (${left} left)` : "No more hints"}
        </button>
        <button type="button" class="quiet" onClick={() => onAnswer("")}>
          Skip
        </button>
      </div>
    </>
  );
}

function modelLine({ puzzle, right, modelRight }: Outcome): string {
  const said = puzzle.modelAnswer;
  if (said === undefined) return "The model had no answer to this one.";
  if (modelRight) return `The model got it${right ? " too" : ""}, with “${said}”.`;
  return `The model said “${said}”, ${right ? "so you gain a point on it" : "and missed too"}.`;
}

function Answered({ set, progress, waiting, onNext, outcome }: Props & { outcome: Outcome }) {
  const { puzzle, given, right } = outcome;
  const marks = outcomesOf(set, progress).map((each) => each.right);
  const streak = marks.length - 1 - marks.lastIndexOf(false);
  const shown = right ? given : keyOf(puzzle);
  const others = puzzle.answers.filter((answer) => typedKey(answer) !== typedKey(shown));
  return (
    <>
      <div class={`play-verdict ${right ? "right" : "wrong"}`} tabIndex={-1} data-focus>
        <p>
          <b>{right ? "Right!" : given ? `Not “${given}”.` : "Skipped."}</b>{" "}
          {right ? streak > 2 && `${streak} in a row.` : `The answer is “${keyOf(puzzle)}”.`}
        </p>
        {puzzle.answers.length > 1 && others.length > 0 && (
          <p>Also accepted: {others.join(", ")}.</p>
        )}
        {puzzle.explanation && <p>{puzzle.explanation}</p>}
      </div>
      {(set.model || waiting) && (
        <p class="play-model">{waiting ? "The model is still loading…" : modelLine(outcome)}</p>
      )}
      <button type="button" class="primary play-next" onClick={onNext}>
        {progress.at + 1 < set.puzzles.length ? "Next puzzle" : "See the result"}
      </button>
    </>
  );
}

export function Turn(props: Props) {
  const { set, puzzle, progress, outcome } = props;
  const id = useId();
  const found = outcome && (outcome.right ? outcome.given : keyOf(puzzle));
  return (
    <div class="play-turn stack">
      <h3 tabIndex={-1} data-focus={!outcome && !isTyped(puzzle) ? "" : undefined}>
        {tasks[puzzle.prompt.kind]}{" "}
        <span>
          {progress.at + 1} of {set.puzzles.length}
        </span>
      </h3>
      <Tiles id={id} puzzle={puzzle} answer={found} />
      {outcome ? <Answered {...props} outcome={outcome} /> : <Asking {...props} id={id} />}
    </div>
  );
}
