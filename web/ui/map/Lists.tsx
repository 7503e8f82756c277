// The two lists of concepts, as they are typed.

import { useLayoutEffect, useState } from "preact/hooks";
import { examples } from "./examples.ts";
import { type State, splitConcepts } from "./state.ts";

interface Props {
  state: State;
  onChange(changes: Partial<State>): void;
}

export function Lists({ state, onChange }: Props) {
  const mapped = { source: state.source.join(", "), target: state.target.join(", ") };
  const [typed, setTyped] = useState(mapped);
  useLayoutEffect(() => setTyped(mapped), [mapped.source, mapped.target]);
  const lists = { source: splitConcepts(typed.source), target: splitConcepts(typed.target) };

  function swap(): void {
    const pins: State["pins"] = state.pins.flatMap(([from, to]) => (to ? [[to, from]] : []));
    onChange({ source: lists.target, target: lists.source, pins });
  }
  const field = (side: "source" | "target", label: string, hint: string) => (
    <label class="field">
      <span>
        <b>{label}</b> <span class="muted">{hint}</span>
      </span>
      <textarea
        rows={2}
        required
        autocapitalize="none"
        spellcheck={false}
        aria-describedby="map-hint"
        value={typed[side]}
        onInput={({ currentTarget }) => setTyped({ ...typed, [side]: currentTarget.value })}
      />
    </label>
  );

  return (
    <form
      class="card stack"
      aria-label="The two systems"
      onSubmit={(event) => {
        event.preventDefault();
        onChange(lists);
      }}
    >
      <div class="columns map-lists">
        {field("source", "Source", "the familiar system")}
        {field("target", "Target", "the system to explain")}
      </div>
      <div class="row">
        <button type="submit" class="primary">
          Map
        </button>
        <button type="button" onClick={swap}>
          Swap lists
        </button>
        <span class="muted" id="map-hint">
          Separate concepts with commas or new lines. Their order does not matter.
        </span>
      </div>
      <div class="row">
        <span class="muted">Try</span>
        {examples.map(({ label, source, target, pins = [] }) => (
          <button
            key={label}
            type="button"
            class="chip"
            onClick={() => {
              setTyped(mapped);
              onChange({ source, target, pins });
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </form>
  );
}
