import { useState } from "preact/hooks";
import { downloadTable } from "../shared/download-table.ts";
import { ErrorNotice } from "../shared/Notice.tsx";
import type { Player, Scene } from "./player.ts";
import { stampOf } from "./SceneFigure.tsx";
import { epochText } from "./Transport.tsx";

/** Exports the representations over the training so far. */
export function Development({ player, scene }: { player: Player; scene: Scene }) {
  const [error, setError] = useState<unknown>();
  async function save(): Promise<void> {
    const units = Array.from(
      { length: scene.settings.representation },
      (_, at) => `unit ${at + 1}`,
    );
    const columns = ["seed", "epoch", "subject", ...units];
    // Each row has the seed of its own run.
    const { seed: _, ...stamp } = stampOf(scene);
    await downloadTable(
      "family-representations.csv",
      { columns, rows: await player.development() },
      stamp,
    );
  }
  return (
    <div class="row family-development">
      <button type="button" onClick={() => save().then(setError, setError)}>
        Export representations
      </button>
      <span class="muted">
        All ten runs, up to epoch {epochText(scene.frames.at(-1)?.epoch ?? 0)}
      </span>
      {error !== undefined && <ErrorNotice error={error} />}
    </div>
  );
}
