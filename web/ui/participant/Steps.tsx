// The screens between consent and the end.

import { useState } from "preact/hooks";
import { idLength } from "../../study/recruiter.ts";
import type { Session } from "../../study/session.ts";
import { studyLimits } from "../../study/settings.ts";
import { type Answer, type Question, trialOf } from "../../study/trials/index.ts";
import type { Visit } from "../../study/visit.ts";
import { fill, type Wording } from "../../study/wording.ts";
import { Buttons, Panel, Passage } from "./Panel.tsx";
import { ignoreComposingEnter, noAssistance } from "./trials/Typed.tsx";
import { views } from "./trials/views.ts";

export interface ScreenProps {
  visit: Visit;
  session: Session;
  words: Wording;
}

interface TrialProps extends ScreenProps {
  question: Question;
  at: number;
  feedback?: string;
  onAnswer(answer: Answer): void;
}

function Trial({ visit, session, words, question, at, feedback, onAnswer }: TrialProps) {
  const counted = session.steps.map(
    (step) => step.kind === "question" && step.question.role !== "practice",
  );
  const total = counted.filter(Boolean).length;
  const done = counted.slice(0, at).filter(Boolean).length;
  const label = counted[at] ? fill(words.progress, { n: done + 1, total }) : words.practice;
  const { View } = views[question.kind];
  const { resumes, trials } = session.run;
  return (
    <div class="card stack">
      <div class="part-progress">
        <h1 dir="auto">{label}</h1>
        <progress value={done} max={total} aria-label={label} />
      </div>
      <View
        key={question.kind}
        asksToStart
        seenBefore={resumes.at(-1)?.afterTrials === trials.length}
        {...{ question, words, feedback, onAnswer }}
        turn={at}
        allowSkip={visit.setting.plan.allowSkip}
      />
    </div>
  );
}

function Choices({
  name,
  options,
  required,
}: {
  name: string;
  options: string[];
  required?: boolean;
}) {
  return (
    <div class="relata-options">
      {options.map((option, index) => (
        <label key={index}>
          <input type="radio" name={name} value={index} required={required} />
          {option}
        </label>
      ))}
    </div>
  );
}

function Demographics({ visit, session, words }: ScreenProps) {
  const { demographics } = visit.setting.plan;
  function submit(fields: FormData): void {
    const given = demographics.flatMap(({ question, options }, index) => {
      const value = String(fields.get(`q${index}`) ?? "").trim();
      return value ? { question, answer: options[Number(value)] ?? value } : [];
    });
    void visit.advance(session.at, () => ({ demographics: given }));
  }
  return (
    <Panel title={words.demographicsTitle} onSubmit={submit}>
      <p class="muted">{words.optional}</p>
      {demographics.map(({ question, options }, index) =>
        options.length > 0 ? (
          <fieldset key={index}>
            <legend>{question}</legend>
            <Choices name={`q${index}`} options={options} />
          </fieldset>
        ) : (
          <label key={index} class="relata-typed">
            {question}
            <input
              name={`q${index}`}
              maxLength={studyLimits.answerLength}
              onKeyDown={ignoreComposingEnter}
            />
          </label>
        ),
      )}
      <Buttons submit={words.continue} />
    </Panel>
  );
}

export function Steps(props: ScreenProps) {
  const { visit, session, words } = props;
  // A practice answer is stored at once, but its question stays up while the feedback shows.
  const [lingering, setLingering] = useState<{ at: number; feedback: string }>();
  const at = lingering?.at ?? session.at;
  const step = session.steps[at];

  switch (step?.kind) {
    case undefined:
      return null;
    case "question": {
      const { question } = step;
      const onAnswer = (answer: Answer) => {
        if (lingering) return setLingering(undefined);
        const feedback = views[question.kind].feedback(question, answer, words);
        if (feedback) setLingering({ at, feedback });
        void visit.advance(at, ({ trials }) => ({
          trials: [...trials, trialOf(question, answer)],
        }));
      };
      return <Trial {...props} {...{ question, at, onAnswer }} feedback={lingering?.feedback} />;
    }
    case "id":
      return (
        <Panel
          key={at}
          title={words.askId}
          onSubmit={(fields) =>
            visit.advance(at, () => ({ participant: String(fields.get("id")).trim() }))
          }
        >
          <input
            name="id"
            aria-label={words.askId}
            required
            pattern=".*\S.*"
            maxLength={idLength}
            {...noAssistance}
            onKeyDown={ignoreComposingEnter}
          />
          <Buttons submit={words.continue} />
        </Panel>
      );
    case "instructions":
    case "begin":
      return (
        <Panel
          key={at}
          title={step.kind === "begin" ? words.practiceOver : words.instructionsTitle}
          onSubmit={() => visit.advance(at)}
        >
          {step.kind === "instructions" && <Passage text={words.instructions} />}
          <Buttons submit={words.continue} />
        </Panel>
      );
    case "demographics":
      return <Demographics {...props} />;
    case "closing":
      return (
        <Panel
          key={at}
          title={words.closingCheck}
          onSubmit={(fields) =>
            visit.advance(at, () => ({ attentive: fields.get("closing") === "0" }))
          }
        >
          <p class="muted">{words.closingNote}</p>
          <fieldset aria-label={words.closingCheck}>
            <Choices name="closing" options={[words.attentive, words.inattentive]} required />
          </fieldset>
          <Buttons submit={words.continue} />
        </Panel>
      );
  }
}
