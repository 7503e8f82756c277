// The lab on a projector: the tour, or the chosen charts, on one screen.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { landmarks } from "../../engine/family/settings.ts";
import { param, update } from "./address.ts";
import { AnswerCurves, ErrorCurve } from "./Curves.tsx";
import { useClicker } from "./clicker.ts";
import { Dendrogram } from "./Dendrogram.tsx";
import { Network } from "./Network.tsx";
import type { Scene } from "./player.ts";
import { OnStage } from "./Sized.tsx";
import { SubjectMap } from "./SubjectMap.tsx";
import { Tour } from "./Tour.tsx";
import { hasTrees, Trees } from "./Trees.tsx";
import type { Command } from "./use-player.ts";

/** Their keys are what the address lists in `present`. */
const charts = [
  { key: "trees", label: "Families", View: Trees },
  { key: "curves", label: "Curves", View: AnswerCurves },
  { key: "network", label: "Network", View: Network },
  { key: "clusters", label: "Clusters", View: Dendrogram },
  { key: "map", label: "Map", View: SubjectMap },
  { key: "error", label: "Error", View: ErrorCurve },
];

function chosenCharts({ world }: Scene) {
  const among = (keys: string[]) => charts.filter(({ key }) => keys.includes(key));
  const listed = among(param("present")?.split(",") ?? []);
  return listed.length > 0 ? listed : among([hasTrees(world) ? "trees" : "clusters", "curves"]);
}

/** A phone has no room for a stage, so there its parts follow each other down the page. */
const roomQuery = matchMedia("(min-width: 50rem) and (min-height: 32rem)");
const roomy = signal(roomQuery.matches);
roomQuery.addEventListener("change", ({ matches }) => {
  roomy.value = matches;
});

interface Props {
  scene: Scene;
  command: Command;
}

function Chooser({ scene, command }: Props) {
  const chosen = chosenCharts(scene);
  const results = param("results") !== null;
  const marks = landmarks(scene.settings.epochs);
  function leave(): void {
    if (document.fullscreenElement) document.exitFullscreen();
    update({ present: undefined }, true);
  }
  useClicker({
    forward: () =>
      command((player) => {
        const next = marks.find((epoch) => player.momentAt(epoch) > player.wanted.value);
        if (next === undefined) update({ results: "1" });
        else player.runTo(next);
      }),
    back: () =>
      command((player) => {
        const earlier = marks.findLast((epoch) => player.momentAt(epoch) < player.wanted.value);
        if (results) update({ results: undefined });
        else player.seek(player.momentAt(earlier ?? 0));
      }),
    leave,
  });
  function toggle(chart: (typeof charts)[number]): void {
    const on = results || !chosen.includes(chart);
    const next = charts.filter((each) => (each === chart ? on : chosen.includes(each)));
    if (next.length > 0) update({ present: next.map(({ key }) => key).join(), results: undefined });
  }
  const bar = useRef<HTMLElement>(null);
  useEffect(() => bar.current?.focus(), []);
  return (
    <section class="row family-chooser" aria-label="Presenting" ref={bar} tabIndex={-1}>
      <h2>{scene.edited ? "An edited world" : scene.simulation.title}</h2>
      {charts.map((chart) => (
        <button
          key={chart.key}
          type="button"
          class="chip"
          aria-pressed={!results && chosen.includes(chart)}
          onClick={() => toggle(chart)}
        >
          {chart.label}
        </button>
      ))}
      {document.fullscreenEnabled && (
        <button
          type="button"
          class="quiet"
          onClick={() => document.documentElement.requestFullscreen()}
        >
          Full screen
        </button>
      )}
      <button type="button" class="quiet" onClick={leave}>
        Stop presenting
      </button>
    </section>
  );
}

/** `results` take the place of the charts. */
export function Stage({
  scene,
  command,
  controls,
  results,
}: Props & Record<"controls" | "results", ComponentChildren>) {
  const chosen = chosenCharts(scene);
  return (
    <OnStage.Provider value={roomy.value}>
      <div class={roomy.value ? "family-stage" : "stack"}>
        {scene.stop ? (
          <Tour {...{ scene, command }} stop={scene.stop} />
        ) : (
          <Chooser {...{ scene, command }} />
        )}
        {controls}
        {results || (
          <div class="family-grid" data-charts={chosen.length}>
            {chosen.map(({ key, View }) => (
              <View key={key} scene={scene} />
            ))}
          </div>
        )}
      </div>
    </OnStage.Provider>
  );
}
