import { focusOn } from "../shared/focus.ts";
import { param, update } from "./address.ts";
import type { Player, Scene } from "./player.ts";
import type { Command } from "./use-player.ts";

/** Moments a second. */
const speeds = new Map([
  ["slow", 4],
  ["normal", 12],
  ["fast", 40],
]);

export const epochText = (epoch: number): string => epoch.toLocaleString("en");

interface Props {
  player: Player;
  scene: Scene;
  command: Command;
  onReset(): void;
}

export function Transport({ player, scene, command, onReset }: Props) {
  const speed = speeds.has(param("speed") ?? "") ? (param("speed") as string) : "normal";
  player.speed = speeds.get(speed) as number;
  const playing = player.playing.value;
  const last = player.moments.length - 1;
  return (
    <section class="card row family-transport" aria-label="Training">
      <button
        type="button"
        class="primary family-play"
        onClick={() => command((now) => (playing ? now.pause() : now.play()))}
      >
        {playing ? "Pause" : "Play"}
      </button>
      <button
        type="button"
        data-repeats
        onClick={() => command((now) => now.seek(now.wanted.value + 1))}
      >
        Step
      </button>
      <button type="button" onClick={onReset}>
        Reset
      </button>
      <select
        aria-label="Speed"
        value={speed}
        onChange={({ currentTarget }) => update({ speed: currentTarget.value })}
      >
        <option value="slow">Slow</option>
        <option value="normal">Normal</option>
        <option value="fast">Fast</option>
      </select>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`Epoch ${epochText(player.epoch)}`}
        min={0}
        max={last}
        value={player.wanted.value}
        onInput={({ currentTarget }) => player.seek(currentTarget.valueAsNumber)}
      />
      <span class="family-epoch">
        Epoch <strong>{epochText(scene.frame.epoch)}</strong>
      </span>
      {!scene.stop && (
        <button
          type="button"
          onClick={() => {
            command((now) => now.seek(Infinity));
            update({ results: "1" });
            focusOn("family-results");
          }}
        >
          Run ten
        </button>
      )}
    </section>
  );
}
