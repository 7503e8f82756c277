// A timed choice or verification: one key or one tap.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Answer, kindOf, type Question } from "../../../study/trials/index.ts";
import { isAmong } from "../../../study/trials/kind.ts";
import { keysOf } from "../../../study/trials/timed.ts";
import { fill, type Wording } from "../../../study/wording.ts";
import { type Clock, startClock } from "./clock.ts";
import { partsOf, Sentence } from "./Sentence.tsx";
import { useLeaving, type ViewProps } from "./view.ts";

type TimedQuestion = Extract<Question, { timing: object }>;
type Press = { raw: string; ms: number; input?: string };

const labelOf = (question: Question, option: string, words: Wording): string =>
  kindOf(question).verdicts ? words[option === "valid" ? "valid" : "invalid"] : option;

export function verdictOn(question: Question, { raw }: Answer, words: Wording): string | undefined {
  const { role, answers = [] } = question;
  if (role !== "practice" || !answers[0]) return undefined;
  if (!raw) return words.tooSlow;
  if (isAmong(raw, answers)) return words.correct;
  return fill(words.incorrect, { answer: labelOf(question, answers[0], words) });
}

/** On a keyboard without Latin letters, the key in that letter's place. */
const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^[a-z\d]$/i.test(key) ? key : code.replace(/^(Key|Digit)/, "")).toLowerCase();

export function Timed(props: ViewProps) {
  const { turn, words, feedback, asksToStart } = props;
  const question = props.question as TimedQuestion;
  const { options, timing } = question;
  const keys = keysOf(question);
  const parts = partsOf(question.text);
  const root = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  /** Why the clock waits for the participant, if it does. */
  const [pause, setPause] = useState(asksToStart ? words.timedStart : undefined);
  const trial = useRef<{ clock?: Clock; touch?: Press; left: number; interrupted?: boolean }>({
    left: 0,
  });
  const focus = (selector: string) => root.current?.querySelector<HTMLElement>(selector)?.focus();

  function give({ raw, ms, input }: Press): void {
    const { clock, left, interrupted } = trial.current;
    clock?.stop();
    trial.current.clock = undefined;
    // Somebody who has walked away must not run through the questions unseen.
    if (!raw && !feedback && asksToStart) setPause(words.tooSlow);
    latest.current.onAnswer({
      ...{ raw, firstKeyMs: raw ? ms : null, submitMs: ms, pastes: 0, focusLosses: left },
      ...(input && { input }),
      ...(interrupted && { interrupted }),
    });
  }
  function pressOf(event: Event, raw: string | undefined, input: string): Press | undefined {
    const ms = trial.current.clock?.timeOf(event);
    return ms === undefined || raw === undefined ? undefined : { raw, ms, input };
  }

  useLayoutEffect(() => {
    trial.current = { left: 0, interrupted: props.seenBefore };
  }, [turn]);
  useLeaving(turn, () => {
    if (!trial.current.clock) return;
    trial.current.left++;
    trial.current.interrupted ||= root.current?.dataset.stage !== "fixation";
    setPause(words.timedStart);
  });
  const waiting = Boolean(pause || feedback);
  useLayoutEffect(() => {
    if (waiting) return focus(".relata-go");
    const show = (stage: string) => {
      root.current?.setAttribute("data-stage", stage);
      focus(".relata-stage");
    };
    show("fixation");
    const clock = startClock(parts.length > 1 ? timing : { ...timing, firstPairMs: 0 }, show, () =>
      give(trial.current.touch ?? { raw: "", ms: timing.deadlineMs }),
    );
    Object.assign(trial.current, { clock, touch: undefined });
    const onKey = (event: KeyboardEvent) => {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      const key = letterOf(event);
      const press = pressOf(event, options[keys.indexOf(key)], key);
      if (!press) return;
      // The next question may have a field, which must not get this letter.
      event.preventDefault();
      give(press);
    };
    addEventListener("keydown", onKey);
    return () => {
      clock.stop();
      trial.current.clock = undefined;
      removeEventListener("keydown", onKey);
    };
  }, [turn, waiting]);

  const fixed = Boolean(kindOf(question).verdicts);
  const buttons = (
    <div class={`relata-keys ${fixed ? "relata-fixed" : ""}`} dir="ltr">
      {options.map((option, place) => (
        <button
          key={place}
          type="button"
          class="jspsych-btn"
          disabled={waiting}
          aria-keyshortcuts={keys[place]}
          // The time is that of the touch. The answer waits for its click, which would otherwise land on the next screen.
          onPointerDown={(event) => {
            trial.current.touch = pressOf(event, option, "tap");
          }}
          onPointerCancel={() => {
            trial.current.touch = undefined;
          }}
          onClick={(event) => {
            const { touch, clock } = trial.current;
            const press = event.detail > 0 ? touch : pressOf(event, option, "tap");
            if (press && clock) give(press);
          }}
        >
          <bdi>{labelOf(question, option, words)}</bdi> <kbd>{keys[place]}</kbd>
        </button>
      ))}
    </div>
  );
  const go = (label: string, onClick: () => void) => (
    <div class="relata-buttons">
      <button
        type="button"
        class="primary jspsych-btn relata-go"
        aria-describedby="relata-said"
        onClick={onClick}
      >
        {label}
      </button>
    </div>
  );

  if (pause && !feedback) {
    return (
      <div class="relata-question relata-timed" ref={root} key="pause">
        <p class="relata-stage" id="relata-said" dir="auto">
          <span>{pause}</span>
          <span>
            {fixed ? words.timedVerify : words.timedChoice} {words.timedKeys}
          </span>
        </p>
        {fixed && buttons}
        {go(words.start, () => setPause(undefined))}
      </div>
    );
  }
  return (
    <div class="relata-question relata-timed" ref={root} key="trial">
      <p class="relata-stage relata-sentence" tabIndex={-1} dir="auto" aria-live="assertive">
        <span class="relata-cross" aria-hidden="true">
          +
        </span>
        {parts.map((part, index) => (
          <span key={index} class={index + 1 < parts.length ? "relata-first" : "relata-last"}>
            <Sentence text={part} blank={words.blank} />{" "}
          </span>
        ))}
      </p>
      {buttons}
      <p class="relata-message" id="relata-said" role="status">
        {feedback}
      </p>
      {feedback &&
        go(words.next, () => {
          setPause(undefined);
          give({ raw: "", ms: 0 });
        })}
    </div>
  );
}
