interface Props<Name extends string> {
  label: string;
  /** Labels by name. */
  choices: Record<Name, string>;
  value: Name | undefined;
  onPick(name: Name): void;
}

/** A row of buttons, of which at most one is pressed. */
export function Chips<Name extends string>({ label, choices, value, onPick }: Props<Name>) {
  return (
    <fieldset class="puzzles-chips row" aria-label={label}>
      {(Object.keys(choices) as Name[]).map((name) => (
        <button
          key={name}
          type="button"
          class="chip"
          aria-pressed={name === value}
          onClick={() => onPick(name)}
        >
          {choices[name]}
        </button>
      ))}
    </fieldset>
  );
}

interface SelectProps {
  label: string;
  /** The label of the choice that filters nothing. */
  all: string;
  choices: readonly string[];
  value: string;
  onPick(value: string): void;
}

export function Filter({ label, all, choices, value, onPick }: SelectProps) {
  return (
    <label class="field">
      {label}
      <select value={value} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
        <option value="">{all}</option>
        {choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    </label>
  );
}
