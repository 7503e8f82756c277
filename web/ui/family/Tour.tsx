import { useEffect, useRef } from "preact/hooks";
import { activationsOf, answerNames, mean } from "../../family/frames.ts";
import { address } from "../shared/url.ts";
import { param, update } from "./address.ts";
import { useClicker } from "./clicker.ts";
import type { Scene } from "./player.ts";
import { type Stop, stops } from "./stops.ts";
import { epochText } from "./Transport.tsx";
import type { Command } from "./use-player.ts";

/** Replaces the lab's whole state. The frame and the speed belong to the viewer, and stay. */
function goTo(params: Record<string, string | undefined>): void {
  const { embed, speed, ...old } = Object.fromEntries(address.value.params);
  const gone = Object.fromEntries(Object.keys(old).map((name) => [name, undefined]));
  update({ ...gone, ...params, embed, speed }, true);
}

/** `back` is the state that the tour found. */
function openStop(index: number, back = param("back") ?? undefined): void {
  goTo({ tour: `${index + 1}`, epoch: `${stops[index]?.from || ""}` || undefined, back });
}

export const startTour = (): void => openStop(0, `${address.value.params}` || undefined);

const leave = (): void => goTo(Object.fromEntries(new URLSearchParams(param("back") ?? "")));

export function Tour({ stop, scene, command }: { stop: Stop; scene: Scene; command: Command }) {
  const index = stops.indexOf(stop);
  const question = scene.world.questions[0];
  const names = question ? answerNames(scene.world, question) : [];
  const guess = names.find((name) => name === param("guess"));
  const frame = scene.frames.find((each) => each.epoch === stop.epoch);
  const means = frame && names.map((_, answer) => mean(activationsOf(frame, 0, answer)));
  const leader = means && names[means.indexOf(Math.max(...means))];
  const last = index === stops.length - 1;

  function goOn(): void {
    if (leader === undefined) command((player) => player.runTo(stop.epoch));
    else if (last) leave();
    else openStop(index + 1);
  }
  // A hall predicts by a show of hands, so the clicker needs no prediction.
  useClicker({ forward: goOn, back: () => index > 0 && openStop(index - 1), leave });
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus(), [stop]);

  return (
    <section class="card stack family-tour" aria-label="Tour" ref={card} tabIndex={-1}>
      <h2>
        {index + 1} of {stops.length}: {stop.title}
      </h2>
      <p aria-live="polite">{stop.prompt}</p>
      <fieldset class="row">
        <legend class="visually-hidden">Your prediction</legend>
        {names.toSorted().map((name) => (
          <button
            key={name}
            type="button"
            class="chip"
            aria-pressed={name === guess}
            onClick={() => update({ guess: name })}
          >
            {name}
          </button>
        ))}
      </fieldset>
      <p role="status">
        {leader !== undefined && (
          <>
            <strong>
              {leader === guess ? "As you predicted, over" : "Over"} ten runs it says {leader}.
            </strong>{" "}
            {leader === stop.outcome && stop.explanation}
          </>
        )}
      </p>
      <div class="row">
        <button type="button" class="primary" disabled={!guess && !leader} onClick={goOn}>
          {leader === undefined
            ? `Run to epoch ${epochText(stop.epoch)}`
            : last
              ? "Finish"
              : "Next"}
        </button>
        <button type="button" class="quiet" onClick={leave}>
          Leave the tour
        </button>
      </div>
    </section>
  );
}
