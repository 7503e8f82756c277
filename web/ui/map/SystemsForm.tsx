// The two systems as they are typed: a list of concepts and some facts for each.

import { exactText } from "../../engine/mapping/fact-text.ts";
import {
  defaultStructure,
  type FactReading,
  type Mapping,
  type Side,
} from "../../engine/mapping/types.ts";
import { draftOver, setDraft, type Typed } from "./draft.ts";
import { examples } from "./examples.ts";
import { FactView } from "./FactView.tsx";
import { startLesson } from "./Lesson.tsx";
import { type State, type Systems, splitConcepts } from "./state.ts";

interface Props {
  state: State;
  /** How the state's facts were read. */
  read?: Mapping["facts"];
  onChange(changes: Partial<State>): void;
}

const sides = {
  source: { label: "Source", system: "the familiar system", sample: "pump pushes water" },
  target: {
    label: "Target",
    system: "the system to explain",
    sample: "battery drives electricity",
  },
};

const typedOf = ({ source, target, facts }: Systems): Typed => ({
  source: source.join(", "),
  target: target.join(", "),
  sourceFacts: facts.source,
  targetFacts: facts.target,
});

function systemsOf(typed: Typed): Systems {
  const facts = { source: typed.sourceFacts.trimEnd(), target: typed.targetFacts.trimEnd() };
  // One concept is no system, so words with only spaces between them are meant as a list.
  const listOf = (side: Side) => {
    const list = splitConcepts(typed[side]);
    return list[0] === typed[side].trim() && !facts[side] ? list[0].split(/\s+/) : list;
  };
  return { source: listOf("source"), target: listOf("target"), facts };
}

export function SystemsForm({ state, read, onChange }: Props) {
  const mapped = typedOf(state);
  const typed = draftOver(mapped);
  const type = (name: keyof Typed, text: string) => setDraft(mapped, { ...typed, [name]: text });
  const isExample = examples.some(({ facts }) => facts.source === state.facts.source);

  function submit(changes: Partial<State>): void {
    setDraft(mapped);
    onChange(changes);
  }
  function swap(): void {
    const { source, target, facts } = systemsOf(typed);
    const pins: State["pins"] = state.pins.flatMap(([from, to]) => (to ? [[to, from]] : []));
    submit({
      source: target,
      target: source,
      facts: { source: facts.target, target: facts.source },
      pins,
    });
  }
  /** Rewrites a line with bars, and selects it. Further facts go last, so that no line moves. */
  function mend(side: Side, { line, facts }: FactReading): void {
    const [first = "", ...others] = facts.map(exactText);
    const lines = [...typed[`${side}Facts`].split("\n").with(line - 1, first), ...others];
    const box = document.getElementById(`map-${side}-facts`) as HTMLTextAreaElement;
    box.value = lines.join("\n");
    type(`${side}Facts`, box.value);
    const end = lines.slice(0, line).join("\n").length;
    box.focus();
    box.setSelectionRange(end - first.length, end);
  }

  function fields(side: Side) {
    const { label, system, sample } = sides[side];
    const name = `${side}Facts` as const;
    const [now, before] = [typed[name].split("\n"), mapped[name].split("\n")];
    const readings = read?.[side].filter(({ line }) => now[line - 1] === before[line - 1]) ?? [];
    return (
      <div class="stack">
        <label class="field">
          <span>
            <b>{label}</b> <span class="muted">{system}</span>
          </span>
          <textarea
            rows={2}
            autocapitalize="none"
            spellcheck={false}
            placeholder="Concepts, with commas between them"
            value={typed[side]}
            onInput={({ currentTarget }) => type(side, currentTarget.value)}
          />
        </label>
        <label class="field">
          <span>
            <b>Facts</b> <span class="visually-hidden">about {system},</span>{" "}
            <span class="muted">one a line, if you wish</span>
          </span>
          <textarea
            id={`map-${side}-facts`}
            class="map-facts"
            rows={Math.min(8, now.length + 1)}
            autocapitalize="none"
            placeholder={`Such as: ${sample}`}
            value={typed[name]}
            onInput={({ currentTarget }) => type(name, currentTarget.value)}
          />
        </label>
        {readings.length > 0 && (
          <details class="map-read" open={!isExample && readings.length <= 12}>
            <summary>How the {side}’s facts were read</summary>
            <ol>
              {readings.map((reading) => (
                <li key={reading.line} value={reading.line}>
                  <div>
                    <span>
                      {reading.facts.map((fact, at) => (
                        <span key={at}>
                          {at > 0 && "; "}
                          <FactView fact={fact} />
                        </span>
                      ))}
                    </span>
                    <button
                      type="button"
                      class="quiet"
                      aria-label={`Mend line ${reading.line} of the ${side}`}
                      onClick={() => mend(side, reading)}
                    >
                      Mend
                    </button>
                  </div>
                </li>
              ))}
            </ol>
            <p class="muted">
              Bars settle any doubt: subject | relation | object. A fact in brackets, or #2 for that
              of line 2, can be part of another.
            </p>
          </details>
        )}
      </div>
    );
  }

  return (
    <form
      class="card stack"
      aria-label="The two systems"
      onSubmit={(event) => {
        event.preventDefault();
        submit(systemsOf(typed));
      }}
    >
      <div class="columns map-lists">
        {fields("source")}
        {fields("target")}
      </div>
      <div class="row">
        <button type="submit" class="primary">
          Map
        </button>
        <button type="button" onClick={swap}>
          Swap lists
        </button>
        <button type="button" id="map-start" onClick={() => startLesson(state)}>
          Take the lesson
        </button>
      </div>
      <div class="row examples">
        <span class="muted">Try</span>
        {examples.map(({ label, ...systems }) => (
          <button
            key={label}
            type="button"
            class="chip"
            onClick={() => {
              setDraft(typedOf(systems));
              onChange({ ...systems, pins: [], structure: defaultStructure });
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </form>
  );
}
