import type { TargetedEvent } from "preact";
import { taughtLimits } from "../../tables/taught.ts";
import { ErrorNotice } from "../shared/Notice.tsx";
import { type blankForm, editing, fillForm, form, formError, teachForm, work } from "./state.ts";

const example: typeof blankForm = {
  name: "is treated by",
  converse: "treats",
  examples:
    "heart : cardiologist\nskin : dermatologist\ntooth : dentist\nbrain : neurologist\n" +
    "eye : optician\nbee : hive",
  counterExamples: "",
};

const bound = (field: keyof typeof blankForm) => ({
  value: form.value[field],
  autocapitalize: "off" as const,
  autocomplete: "off",
  spellcheck: false,
  onInput({ currentTarget }: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>) {
    form.value = { ...form.value, [field]: currentTarget.value };
  },
});

const nameInputId = "teach-name";
export const focusForm = () => document.getElementById(nameInputId)?.focus();

export function Form() {
  const blank = Object.values(form.value).every((text) => text === "");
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
      <details>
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
        {(blank || editing.value !== undefined) && (
          <button
            type="button"
            class="quiet"
            onClick={() => {
              fillForm();
              if (blank) form.value = example;
              focusForm();
            }}
          >
            {blank ? "Fill in an example" : "Start another"}
          </button>
        )}
      </div>
    </form>
  );
}
