import { studyLimits } from "../../../study/settings.ts";
import { QuestionForm } from "./QuestionForm.tsx";
import type { ViewProps } from "./view.ts";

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

export function Typed(props: ViewProps) {
  return (
    <QuestionForm {...props}>
      <label class="relata-typed">
        {props.words.answer}
        <input
          name="answer"
          dir="auto"
          enterkeyhint="go"
          maxLength={studyLimits.answerLength}
          aria-describedby="relata-sentence"
          {...noAssistance}
          onKeyDown={ignoreComposingEnter}
        />
      </label>
    </QuestionForm>
  );
}
