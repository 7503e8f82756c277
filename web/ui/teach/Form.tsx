import type { TargetedEvent } from "preact";
import { taughtLimits } from "../../tables/taught.ts";
import { ErrorNotice } from "../shared/Notice.tsx";
import { Undo } from "../shared/Undo.tsx";
import { fillForm, formError, teachForm, work } from "./state.ts";
import { blankFields, type Fields, form, formState, formWork, type } from "./typed-relation.ts";

const example: Fields = {
  name: "is treated by",
  converse: "treats",
  examples:
    "heart : cardiologist\nskin : dermatologist\ntooth : dentist\nbrain : neurologist\n" +
    "eye : optician\nbee : hive",
  counterExamples: "",
};

const bound = (field: keyof Fields) => ({
  value: form.value.typed[field],
  autocapitalize: "off" as const,
  autocomplete: "off",
  spellcheck: false,
  onInput({ currentTarget }: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>) {
    type({ [field]: currentTarget.value });
  },
});

const nameInputId = "teach-name";
export const focusForm = () => document.getElementById(nameInputId)?.focus();

export function Form() {
  const { typed, filled } = form.value;
  const blank = Object.values(typed).every((text) => text === "");
  return (
    <form
      class="card stack"
      aria-label="The relation"
      onSubmit={(event) => {
        event.preventDefault();
        teachForm();
      }}
    >
      <label class="field">
        <span>
          Name <span class="muted">(it fits “first … second”)</span>
        </span>
        <input id={nameInputId} maxLength={taughtLimits.letters} {...bound("name")} />
      </label>
      <label class="field">
        <span>
          Examples <span class="muted">(a pair a line; five or more work best)</span>
        </span>
        <textarea rows={7} placeholder="first : second" {...bound("examples")} />
      </label>
      <details open={Boolean(filled.converse || filled.counterExamples)}>
        <summary>Converse and counter-examples</summary>
        <div class="stack">
          <label class="field">
            <span>
              Converse <span class="muted">(it fits “second … first”)</span>
            </span>
            <input maxLength={taughtLimits.letters} {...bound("converse")} />
          </label>
          <label class="field">
            <span>
              Counter-examples <span class="muted">(near misses, without the relation)</span>
            </span>
            <textarea rows={3} placeholder="first : second" {...bound("counterExamples")} />
          </label>
        </div>
      </details>
      {formError.value !== undefined && <ErrorNotice error={formError.value} />}
      <div class="row">
        <button type="submit" class="primary" aria-disabled={work.value !== undefined}>
          Teach
        </button>
        {(blank || filled.name !== "") && (
          <button
            type="button"
            class="quiet"
            onClick={() => {
              fillForm(blank ? example : blankFields);
              focusForm();
            }}
          >
            {blank ? "Fill in an example" : "Start another"}
          </button>
        )}
      </div>
      <Undo steps={formState.value.steps} onUndo={(step) => formWork.undo(step)} />
    </form>
  );
}
