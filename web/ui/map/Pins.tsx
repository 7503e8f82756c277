// Pins matches, and takes generated words into the target.

import type { Mapping, Match } from "../../engine/mapping/types.ts";
import { percent } from "../complete/models.ts";
import { type State, withPin } from "./state.ts";

interface Props {
  mapping: Mapping;
  state: State;
  onChange(changes: Partial<State>): void;
}

export function Pins({ mapping, state, onChange }: Props) {
  const { pins } = state;
  const isKnown = (concept: string) => !mapping.unknown.some(({ text }) => text === concept);
  const targets = [...mapping.matches.flatMap(({ target }) => target ?? []), ...mapping.unmatched];
  /** A menu's values are places in this list, so that no concept can be taken for a keyword. */
  const choices = [undefined, ...targets.filter(isKnown).toSorted(), null];
  /** The arrow keys choose each option that they pass, so none may take another concept's pin. */
  const isTaken = (source: string, choice: string | null | undefined) =>
    pins.some(([from, to]) => from !== source && to !== null && to === choice);

  function labelOf(match: Match, choice: string | null | undefined): string {
    if (choice === undefined) return "Not pinned";
    const found = [match, ...match.alternatives].find(({ target }) => target === choice);
    const share = match.pinned ? "" : ` (${percent(found?.confidence ?? 0)})`;
    return `${choice ?? "No partner"}${share}`;
  }
  function adopt(source: string, word: string, button: HTMLElement): void {
    // The button is about to go.
    button.closest("li")?.querySelector("select")?.focus();
    onChange({ target: [...state.target, word], pins: withPin(pins, source, word) });
  }

  return (
    <section class="card stack map-panel" aria-labelledby="map-pins">
      <h2 id="map-pins">Pin a match</h2>
      <p class="muted">Fix what you know, and the rest is mapped again around it.</p>
      <ul class="map-pins">
        {mapping.matches
          .filter(({ source }) => isKnown(source))
          .map((match) => (
            <li key={match.source}>
              <label>
                <b>{match.source}</b>
                <select
                  aria-label={`Pin ${match.source}`}
                  value={choices.indexOf(pins.find(([from]) => from === match.source)?.[1])}
                  onChange={({ currentTarget }) =>
                    onChange({ pins: withPin(pins, match.source, choices[+currentTarget.value]) })
                  }
                >
                  {choices.map((choice, at) => (
                    <option key={at} value={at} disabled={isTaken(match.source, choice)}>
                      {labelOf(match, choice)}
                    </option>
                  ))}
                </select>
              </label>
              {match.generated.length > 0 && (
                <div class="row">
                  <span class="muted">Or add</span>
                  {match.generated.map(({ text }) => (
                    <button
                      key={text}
                      type="button"
                      class="chip"
                      aria-label={`Add ${text} as the partner of ${match.source}`}
                      onClick={({ currentTarget }) => adopt(match.source, text, currentTarget)}
                    >
                      {text}
                    </button>
                  ))}
                </div>
              )}
            </li>
          ))}
      </ul>
    </section>
  );
}
