import { QuestionForm } from "./QuestionForm.tsx";
import type { ViewProps } from "./view.ts";

export function Choice(props: ViewProps) {
  const { question, turn, feedback } = props;
  return (
    <QuestionForm {...props}>
      <div class="relata-options" role="radiogroup" aria-labelledby="relata-sentence" key={turn}>
        {question.options?.map((option) => (
          <label key={option}>
            <input type="radio" name="answer" value={option} disabled={Boolean(feedback)} />
            {option}
          </label>
        ))}
      </div>
    </QuestionForm>
  );
}
