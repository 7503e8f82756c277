// One question and its measurements. The participant page and the jsPsych plugin both show this.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { studyLimits } from "../../study/settings.ts";
import type { Answer, Question } from "../../study/trials/index.ts";
import type { Wording } from "../../study/wording.ts";

interface Props {
  question: Question;
  /** Changes with each question. The input itself stays, so a phone's keyboard stays open. */
  turn: number;
  words: Pick<Wording, "blank" | "answer" | "answerNeeded" | "next" | "skip">;
  allowSkip: boolean;
  /** Once given, the answer is fixed and submitting moves on. */
  feedback?: string;
  onAnswer(answer: Answer): void;
}

const fresh = () => ({
  shownAt: performance.now(),
  firstKeyMs: null as number | null,
  pastes: 0,
  focusLosses: 0,
});

/** Keeps the Enter that confirms an input method's candidate from submitting. Safari marks it by 229 alone. */
export function ignoreComposingEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === 229 || event.repeat))
    event.preventDefault();
}

export const noAssistance = {
  autocomplete: "off",
  // In lower case Preact would set the boolean property, for which "off" is true.
  autoCorrect: "off",
  autocapitalize: "none",
  spellcheck: false,
} as const;

export function QuestionForm({ question, turn, words, allowSkip, feedback, onAnswer }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const heading = useRef<HTMLParagraphElement>(null);
  const record = useRef(fresh());
  const [emptyAt, setEmptyAt] = useState<number>();
  const elapsed = () => Math.round(performance.now() - record.current.shownAt);

  useLayoutEffect(() => {
    form.current?.reset();
    record.current = fresh();
    (input.current ?? heading.current)?.focus();
    // Switching tabs fires both events; a phone that changes apps may fire only the second.
    let away = false;
    const leave = () => {
      if (!away) record.current.focusLosses++;
      away = true;
    };
    const comeBack = () => {
      away = false;
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("blur", leave, { signal });
    addEventListener("focus", comeBack, { signal });
    document.addEventListener("visibilitychange", () => (document.hidden ? leave() : comeBack()), {
      signal,
    });
    return () => listening.abort();
  }, [turn]);

  function give(raw: string): void {
    const { shownAt: _, ...measured } = record.current;
    onAnswer({ raw, ...measured, submitMs: elapsed() });
  }
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const raw = String(new FormData(form.current ?? undefined).get("answer") ?? "");
    if (raw.trim() || feedback) give(raw);
    else setEmptyAt(turn);
  }
  function noteInput(): void {
    record.current.firstKeyMs ??= elapsed();
    setEmptyAt(undefined);
  }
  const notePaste = () => record.current.pastes++;
  // A pressed button would take the focus, and a phone would close its keyboard.
  const keepFocus = (event: Event) => input.current && event.preventDefault();

  const [start, ...rest] = question.text.split("___");
  return (
    <form class="relata-question" ref={form} onSubmit={submit} onInput={noteInput} noValidate>
      <p
        class="relata-sentence"
        id="relata-sentence"
        ref={heading}
        tabIndex={-1}
        dir="auto"
        aria-live="polite"
        aria-atomic="true"
      >
        {start}
        {rest.map((part, index) => (
          <span key={index}>
            <span class="relata-blank" role="img" aria-label={words.blank} />
            {part}
          </span>
        ))}
      </p>
      {question.options ? (
        <div class="relata-options" role="radiogroup" aria-labelledby="relata-sentence" key={turn}>
          {question.options.map((option) => (
            <label key={option}>
              <input type="radio" name="answer" value={option} disabled={Boolean(feedback)} />
              {option}
            </label>
          ))}
        </div>
      ) : (
        <label class="relata-typed">
          {words.answer}
          <input
            ref={input}
            name="answer"
            dir="auto"
            enterkeyhint="go"
            maxLength={studyLimits.answerLength}
            aria-describedby="relata-sentence"
            {...noAssistance}
            onKeyDown={ignoreComposingEnter}
            onPaste={notePaste}
            onDrop={notePaste}
          />
        </label>
      )}
      <p class="relata-message" role="status">
        {feedback ?? (emptyAt === turn && words.answerNeeded)}
      </p>
      <div class="relata-buttons">
        <button type="submit" class="primary jspsych-btn" onMouseDown={keepFocus}>
          {words.next}
        </button>
        {allowSkip && !feedback && (
          <button
            type="button"
            class="jspsych-btn"
            onMouseDown={keepFocus}
            onClick={() => give("")}
          >
            {words.skip}
          </button>
        )}
      </div>
    </form>
  );
}
