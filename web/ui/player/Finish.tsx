import { useState } from "preact/hooks";
import { factsOf } from "../../puzzle/help.ts";
import { type Outcome, type Progress, scoreOf } from "../../puzzle/progress.ts";
import { makeResult } from "../../puzzle/result.ts";
import { setLimits } from "../../puzzle/set.ts";
import { fileStem } from "../../text/file-name.ts";
import { download } from "../shared/download.ts";
import { Notice } from "../shared/Notice.tsx";
import type { PlayerProps } from "./props.ts";

interface Props extends PlayerProps {
  progress: Progress;
  outcomes: Outcome[];
  onAgain(): void;
  onNextStudent?(): void;
}

function HandIn({ set, progress, student = "" }: Props) {
  const [name, setName] = useState(student.slice(0, setLimits.word));
  const [state, setState] = useState<"unnamed" | "saved">();
  function save(): void {
    setState(name.trim() ? "saved" : "unnamed");
    if (!name.trim()) return;
    const text = JSON.stringify(makeResult(set, progress, name), null, 1);
    download(`${fileStem(name)}-${fileStem(set.title)}.json`, text, "application/json");
  }
  return (
    <details>
      <summary>Hand in your result</summary>
      <div class="stack">
        <label class="field">
          Your name or student number
          <input
            value={name}
            maxLength={setLimits.word}
            autocomplete="name"
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <button type="button" onClick={save}>
          Save result file
        </button>
        {state === "unnamed" && <Notice tone="bad">Enter your name first.</Notice>}
        {state === "saved" && (
          <Notice>Look for the file among your downloads, and send it to your instructor.</Notice>
        )}
      </div>
    </details>
  );
}

function verdict(score: number, modelScore: number): string {
  if (score === modelScore) return "A draw with the model";
  return score > modelScore ? "You beat the model!" : "The model wins this one";
}

export function Finish(props: Props) {
  const { set, outcomes, onAgain, onMore, onNextStudent } = props;
  const { score, modelScore } = scoreOf(outcomes);
  const hints = outcomes.reduce((sum, each) => sum + each.hints, 0);
  const perfect = score === outcomes.length;
  const won = perfect || (set.model && score > modelScore);
  return (
    <div class="play-turn stack">
      <div class={won ? "play-end won" : "play-end"} tabIndex={-1} data-focus>
        <p class="play-total">
          {score} <small>of {outcomes.length}</small>
        </p>
        <h3>
          {set.model ? verdict(score, modelScore) : perfect ? "Every one right!" : "Finished"}
        </h3>
        <p class="muted">
          {set.model && `The model scored ${modelScore}. `}
          You took {hints || "no"} {hints === 1 ? "hint" : "hints"}.
        </p>
      </div>
      <div class="play-options">
        {onMore && (
          <button type="button" class="primary" onClick={onMore}>
            New round
          </button>
        )}
        <button type="button" onClick={onAgain}>
          Play again
        </button>
        {onNextStudent && (
          <button type="button" onClick={onNextStudent}>
            Next student
          </button>
        )}
      </div>
      <details>
        <summary>Review your answers</summary>
        <ol class="play-review">
          {outcomes.map(({ puzzle, given, right }, at) => (
            <li key={at}>
              {factsOf(puzzle)
                .map((fact) => fact.join(" "))
                .join("; ")}
              <p class={right ? "right" : "wrong"}>
                {right ? `Right: ${given}` : given ? `Wrong: ${given}` : "Skipped"}
                {puzzle.modelAnswer && <span class="muted"> · Model: {puzzle.modelAnswer}</span>}
              </p>
            </li>
          ))}
        </ol>
      </details>
      <HandIn {...props} />
    </div>
  );
}
