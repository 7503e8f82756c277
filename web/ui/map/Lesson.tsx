// A short guided lesson: predict what the mapper will do, and then see it.

import type { Mapping } from "../../engine/mapping/types.ts";
import { focusOn } from "../shared/focus.ts";
import { address, setParams } from "../shared/url.ts";
import { afterLesson, type Stop, stops } from "./lesson-stops.ts";
import { paramsOf, type State } from "./state.ts";

const stopIndex = (): number => Number(address.value.params.get("lesson")) - 1;

export const lessonStop = (): Stop | undefined => stops[stopIndex()];

export function startLesson(state: State, index = 0): void {
  const { example, structure } = stops[index] as Stop;
  const params = paramsOf({ ...state, ...example, structure, pins: [], model: undefined });
  const found = address.value.params;
  const back = lessonStop() ? (found.get("back") ?? undefined) : String(found);
  setParams({ ...params, lesson: String(index + 1), guess: undefined, back }, true);
  focusOn("map-lesson");
}

function leave(): void {
  setParams(afterLesson(address.value.params), true);
  focusOn("map-start");
}

export function Lesson({ state, mapping }: { state: State; mapping?: Mapping }) {
  const index = stopIndex();
  const { title, prompt, options, answerOf, outcome, explanation } = stops[index] as Stop;
  const guess = address.value.params.get("guess");
  const answer = mapping && answerOf(mapping);
  const last = index === stops.length - 1;
  return (
    <section class="card stack map-lesson" aria-label="Lesson" id="map-lesson" tabIndex={-1}>
      <div class="row map-heading">
        <h2>
          {index + 1} of {stops.length}: {title}
        </h2>
        <button type="button" class="quiet" onClick={leave}>
          Leave the lesson
        </button>
      </div>
      <div class="columns">
        {(["source", "target"] as const).map((side) => (
          <div key={side}>
            <b id={`map-lesson-${side}`}>{side === "source" ? "Source" : "Target"}</b>
            <ul aria-labelledby={`map-lesson-${side}`}>
              {state.facts[side].split("\n").map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      <p>{prompt}</p>
      <fieldset class="row map-models">
        <legend class="visually-hidden">Your prediction</legend>
        {options.map((option) => (
          <button
            key={option}
            type="button"
            class="chip"
            aria-pressed={option === guess}
            onClick={() => setParams({ guess: option })}
          >
            {option}
          </button>
        ))}
        <button
          type="button"
          class="primary"
          disabled={guess === null}
          onClick={() => (last ? leave() : startLesson(state, index + 1))}
        >
          {last ? "Finish" : "Next"}
        </button>
      </fieldset>
      <p role="status">
        {answer && (
          <>
            <strong>
              {answer === guess ? "As you predicted, it" : "It"} says “{answer}”.
            </strong>{" "}
            {answer === outcome && explanation}
          </>
        )}
      </p>
    </section>
  );
}
