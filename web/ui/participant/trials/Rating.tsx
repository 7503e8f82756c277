import { QuestionForm } from "./QuestionForm.tsx";
import type { ViewProps } from "./view.ts";

/** A digit chooses its point. */
function choose(key: string, form: HTMLFormElement): void {
  const point = /^[1-9]$/.test(key) && form.querySelector<HTMLElement>(`input[value="${key}"]`);
  if (!point) return;
  point.focus();
  point.click();
}

export function Rating(props: ViewProps) {
  const { question, turn, feedback } = props;
  if (question.kind !== "rating") return null;
  const { labels } = question.scale;
  // Labels between the ends need a line each.
  const inRow = labels.slice(1, -1).every((label) => !label);
  return (
    <QuestionForm {...props} lead={question.scale.question || " "} onKey={choose}>
      <div
        class={inRow ? "relata-options relata-scale" : "relata-options"}
        role="radiogroup"
        aria-labelledby="relata-sentence"
        key={turn}
      >
        {labels.map((label, place) => (
          <label key={place}>
            <input
              type="radio"
              name="answer"
              value={place + 1}
              aria-label={`${place + 1} ${label}`.trim()}
              disabled={Boolean(feedback)}
            />
            <b>{place + 1}</b> {!inRow && label}
          </label>
        ))}
      </div>
      {inRow && (
        <p class="relata-ends" aria-hidden="true">
          <span>{labels[0]}</span>
          <span>{labels.at(-1)}</span>
        </p>
      )}
    </QuestionForm>
  );
}
