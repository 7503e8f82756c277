// Labelled inputs. Their length limits are those of the study format.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
  label: string;
  hint?: ComponentChildren;
  value: Value;
  onChange(value: Value): void;
}

function Field({
  id,
  label,
  hint,
  children,
}: { id: string; children: ComponentChildren } & Pick<Props<never>, "label" | "hint">) {
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children}
      {hint && (
        <span class="muted" id={`${id}-hint`}>
          {hint}
        </span>
      )}
    </div>
  );
}

export function TextField(
  props: Props<string> & { rows?: number; placeholder?: string; limit?: number },
) {
  const { hint, value, onChange, rows, placeholder, limit = rows ? 20_000 : 500 } = props;
  const id = useId();
  const shared = {
    ...{ id, value, placeholder, maxLength: limit, dir: "auto" as const, autocomplete: "off" },
    "aria-describedby": hint ? `${id}-hint` : undefined,
    onInput: (event: Event) => onChange((event.currentTarget as HTMLInputElement).value),
  };
  return (
    <Field id={id} {...props}>
      {rows ? <textarea rows={rows} {...shared} /> : <input {...shared} />}
    </Field>
  );
}

export function NumberField(props: Props<number> & { min: number; max: number }) {
  const { hint, value, onChange, min, max } = props;
  const id = useId();
  return (
    <Field id={id} {...props}>
      <input
        {...{ id, value, min, max }}
        type="number"
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={({ currentTarget }) => {
          const settled = Math.min(
            max,
            Math.max(min, Math.round(currentTarget.valueAsNumber) || min),
          );
          currentTarget.valueAsNumber = settled;
          onChange(settled);
        }}
      />
    </Field>
  );
}

export function SelectField(props: Props<string> & { children: ComponentChildren }) {
  const id = useId();
  return (
    <Field id={id} {...props}>
      <select
        id={id}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value)}
      >
        {props.children}
      </select>
    </Field>
  );
}

export function CheckField({ label, hint, value, onChange }: Props<boolean>) {
  return (
    <label class="study-check">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label} {hint && <span class="muted">{hint}</span>}
      </span>
    </label>
  );
}

/** A radio group drawn as cards. Each choice has a title and a line about it. */
export function ChoiceCards<Key extends string>(
  props: Props<Key> & { choices: Record<Key, [string, string]> },
) {
  const name = useId();
  return (
    <div class="study-choices" role="radiogroup" aria-label={props.label}>
      {(Object.keys(props.choices) as Key[]).map((key) => (
        <label key={key} class="study-check">
          <input
            type="radio"
            name={name}
            checked={key === props.value}
            onChange={() => props.onChange(key)}
          />
          <span>
            <strong>{props.choices[key][0]}</strong>{" "}
            <span class="muted">{props.choices[key][1]}</span>
          </span>
        </label>
      ))}
    </div>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A notice can hold thousands of these, so only the first are listed. */
export function ProblemList({ problems }: { problems: string[] }) {
  const shown = 20;
  return (
    <ul class="study-problems">
      {problems.slice(0, shown).map((problem, index) => (
        <li key={index}>{problem}</li>
      ))}
      {problems.length > shown && <li>And {problems.length - shown} more.</li>}
    </ul>
  );
}
