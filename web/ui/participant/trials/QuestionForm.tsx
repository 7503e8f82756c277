// A question that is answered in the participant's own time, and its measurements.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { partsOf, Sentence } from "./Sentence.tsx";
import { useLeaving, type ViewProps } from "./view.ts";

interface Props extends ViewProps {
  /** Stands above the question. */
  lead?: string;
  /** The field, named "answer". */
  children: ComponentChildren;
  onKey?(key: string, form: HTMLFormElement): void;
}

const fresh = () => ({
  shownAt: performance.now(),
  firstKeyMs: null as number | null,
  pastes: 0,
  focusLosses: 0,
});

export function QuestionForm(props: Props) {
  const { question, turn, words, allowSkip, feedback, onAnswer, lead, children, onKey } = props;
  const form = useRef<HTMLFormElement>(null);
  const heading = useRef<HTMLParagraphElement>(null);
  const record = useRef(fresh());
  /** The key that is down. Input and submit events carry the time of their handling, not the key's. */
  const key = useRef<Event | undefined>(undefined);
  const [emptyAt, setEmptyAt] = useState<number>();
  const textField = () => form.current?.querySelector<HTMLElement>(".relata-typed input");
  const elapsed = (event: Event) =>
    Math.max(0, Math.round((key.current ?? event).timeStamp - record.current.shownAt));

  useLayoutEffect(() => {
    form.current?.reset();
    record.current = fresh();
    key.current = undefined;
    (textField() ?? heading.current)?.focus();
    const frame = requestAnimationFrame((time) => {
      if (record.current.firstKeyMs === null) record.current.shownAt = time;
    });
    return () => cancelAnimationFrame(frame);
  }, [turn]);
  useLeaving(turn, () => {
    record.current.focusLosses++;
    key.current = undefined;
  });

  function give(raw: string, event: Event): void {
    const { shownAt: _, ...measured } = record.current;
    onAnswer({ raw, ...measured, submitMs: elapsed(event) });
  }
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const raw = String(new FormData(form.current ?? undefined).get("answer") ?? "");
    if (raw.trim() || feedback) give(raw, event);
    else setEmptyAt(turn);
  }
  function noteInput(event: Event): void {
    record.current.firstKeyMs ??= elapsed(event);
    setEmptyAt(undefined);
  }
  const notePaste = () => record.current.pastes++;
  const release = () => {
    key.current = undefined;
  };
  // A pressed button would take the focus, and a phone would close its keyboard.
  const keepFocus = (event: Event) => textField() && event.preventDefault();

  return (
    <form
      class="relata-question"
      ref={form}
      noValidate
      onSubmit={submit}
      onInput={noteInput}
      onPaste={notePaste}
      onDrop={notePaste}
      onKeyDown={(event) => {
        key.current = event;
        onKey?.(event.key, event.currentTarget);
      }}
      onKeyUp={release}
      onPointerDown={release}
    >
      <p
        class="relata-sentence"
        id="relata-sentence"
        ref={heading}
        tabIndex={-1}
        dir="auto"
        aria-live="polite"
        aria-atomic="true"
      >
        {lead && <span class="relata-lead">{lead} </span>}
        {lead ? (
          partsOf(question.text).map((part, index) => (
            <span key={index} class="relata-part">
              {part}{" "}
            </span>
          ))
        ) : (
          <Sentence text={question.text} blank={words.blank} />
        )}
      </p>
      {children}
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
            onClick={(event) => give("", event)}
          >
            {words.skip}
          </button>
        )}
      </div>
    </form>
  );
}
