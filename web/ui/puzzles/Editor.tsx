// One puzzle's form, with the engine's proposals under the fields that they would fill.

import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { readAnswers, writeAnswers } from "../../puzzle/answer-text.ts";
import {
  findRivals,
  proposeAnswers,
  proposeDistractors,
  proposeLinks,
} from "../../puzzle/engine-help/advice.ts";
import { settleForms } from "../../puzzle/engine-help/forms.ts";
import { acceptedForms } from "../../puzzle/marking.ts";
import { problemOf } from "../../puzzle/problems.ts";
import { isTyped, keyOf, type Puzzle, setLimits, tasks } from "../../puzzle/set.ts";
import { listOf } from "../../text/list.ts";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { useJob } from "../shared/use-job.ts";
import { among, blankPrompts, type Form, type Kind, puzzleOf } from "./form.ts";
import { PromptFields, Text } from "./PromptFields.tsx";
import { solver } from "./sources.ts";

const keyExamples = { analogy: "bird", relation: "bird", pair: "robin:bird", name: "is a type of" };

export const rivalWarning = (rivals: string[]): string =>
  `To the model, “${rivals.join("” and “")}” ${rivals.length > 1 ? "fit" : "fits"} as well as your answer.`;

async function advise(puzzle: Puzzle) {
  if (!Object.values(puzzle.prompt).every(Boolean)) return {};
  const keyed = keyOf(puzzle) !== "";
  const links = await proposeLinks(solver, puzzle);
  return {
    links,
    forms: await settleForms(solver, { ...puzzle, forms: undefined }),
    answers: puzzle.prompt.kind === "name" && !keyed ? links : await proposeAnswers(solver, puzzle),
    distractors: keyed ? await proposeDistractors(solver, puzzle) : [],
    rivals: await findRivals(solver, puzzle),
  };
}

function Proposals(props: { label: string; texts?: string[]; onPick(text: string): void }) {
  const { label, texts = [], onPick } = props;
  return (
    <fieldset class="puzzles-chips puzzles-proposals row" aria-label={label}>
      {texts.map((text) => (
        <button key={text} type="button" class="chip" onClick={() => onPick(text)}>
          + {text}
        </button>
      ))}
    </fieldset>
  );
}

interface Props {
  typed: Signal<Form>;
  action: string;
  focus: boolean;
  /** May throw a message for the author. */
  onDone(puzzle: Puzzle): void;
  onCancel?(): void;
}

export function Editor({ typed, action, focus, onDone, onCancel }: Props) {
  const form = typed.value;
  const [error, setError] = useState<unknown>();
  const element = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    if (focus) element.current?.querySelector("input")?.focus();
  }, [focus]);
  const puzzle = puzzleOf(form);
  const { prompt, answers, options } = puzzle;
  const advice = useJob(JSON.stringify([prompt, answers, options]), () => advise(puzzle), 250);
  // The last proposals stay while the next are found, so that the form does not jump.
  const shown = advice.latest;
  const unused = (texts?: string[]) =>
    texts?.filter((text) => !among([...answers, ...options])(text));
  const typable = prompt.kind === "analogy" || prompt.kind === "relation";

  function edit(changes: Partial<Form>): void {
    typed.value = { ...typed.value, ...changes };
    setError(undefined);
  }
  // Forms of the old answers must not go on counting.
  const editAnswers = (answerText: string) => edit({ answerText, formsText: undefined });

  function submit(event: Event): void {
    event.preventDefault();
    try {
      const problem = problemOf(puzzle);
      if (problem) throw new Error(`The puzzle is not ready: ${problem}.`);
      onDone(puzzle);
    } catch (failure) {
      setError(failure);
    }
  }

  return (
    <form class="stack puzzles-editor" ref={element} onSubmit={submit}>
      <label class="field">
        Kind
        <select
          value={prompt.kind}
          onChange={({ currentTarget }) => {
            const blank = blankPrompts[currentTarget.value as Kind];
            const keeps = "a" in prompt && "a" in blank;
            edit(
              keeps
                ? { prompt: { ...blank, a: prompt.a, b: prompt.b } }
                : { prompt: blank, link: undefined },
            );
          }}
        >
          {Object.entries(tasks).map(([kind, task]) => (
            <option key={kind} value={kind}>
              {task}
            </option>
          ))}
        </select>
      </label>
      <PromptFields puzzle={form} onEdit={edit} />
      <Text
        label="Answer, and any others to accept, with | between"
        value={form.answerText}
        placeholder={keyExamples[prompt.kind]}
        limit={setLimits.word * setLimits.answers}
        onInput={editAnswers}
      />
      <Proposals
        label="Proposed answers"
        texts={unused(shown?.answers)}
        onPick={(text) => editAnswers(writeAnswers([...readAnswers(form.answerText), text]))}
      />
      {typable && isTyped(puzzle) && (
        <Text
          label="Other forms that count"
          value={form.formsText ?? writeAnswers(shown?.forms ?? acceptedForms(puzzle))}
          placeholder="none"
          limit={setLimits.typed * setLimits.forms}
          onInput={(formsText) => edit({ formsText })}
        />
      )}
      <Text
        label={`Wrong options, with | between${typable ? " (none: players type)" : ""}`}
        value={form.wrongText}
        limit={setLimits.word * setLimits.options}
        onInput={(wrongText) => edit({ wrongText })}
      />
      <Proposals
        label="Proposed wrong options"
        texts={unused(shown?.distractors)}
        onPick={(text) => edit({ wrongText: [...listOf(form.wrongText), text].join(" | ") })}
      />
      {!!advice.value?.rivals?.length && (
        <Notice tone="warn">{rivalWarning(advice.value.rivals)}</Notice>
      )}
      {advice.error !== undefined && <ErrorNotice error={advice.error} onRetry={advice.retry} />}
      {(prompt.kind === "analogy" || prompt.kind === "pair") && (
        <>
          <Text
            label="The relation from A to B, shown as a hint and afterwards"
            value={form.link}
            placeholder="is a type of"
            onInput={(link) => edit({ link })}
          />
          <Proposals
            label="Proposed relations"
            texts={form.link ? [] : shown?.links}
            onPick={(link) => edit({ link })}
          />
        </>
      )}
      <details>
        <summary>Your own hint and explanation</summary>
        <Text
          label="First hint"
          value={form.hint}
          limit={setLimits.sentence}
          onInput={(hint) => edit({ hint })}
        />
        <Text
          label="Explanation"
          value={form.explanation}
          limit={setLimits.sentence}
          onInput={(explanation) => edit({ explanation })}
        />
      </details>
      {error !== undefined && <ErrorNotice error={error} />}
      <div class="row">
        <button type="submit" class="primary">
          {action}
        </button>
        {onCancel && (
          <button type="button" onClick={onCancel}>
            Cancel
          </button>
        )}
      </div>
    </form>
  );
}
