// How good the analogy is, and the control that moves from surface to structure.

import type { Mapping } from "../../engine/mapping/types.ts";
import { setParams } from "../shared/url.ts";
import { paramsOf, type State } from "./state.ts";

export function Dials({ mapping, state }: { mapping: Mapping; state: State }) {
  const { quality, facts } = mapping;
  return (
    <div class="row map-dials">
      <p class="row">
        <b>Quality</b>
        <span class="map-quality" style={{ "--share": `${100 * quality}%` }} />
        <span>
          {quality.toFixed(2)} <span class="muted">against chance</span>
        </span>
      </p>
      {facts.source.length > 0 && facts.target.length > 0 && (
        <label>
          <b>Surface</b>
          <input
            type="range"
            min={0}
            max={1}
            step={0.05}
            aria-label="From surface to structure"
            value={state.structure}
            onInput={({ currentTarget }) =>
              setParams(paramsOf({ ...state, structure: currentTarget.valueAsNumber }))
            }
          />
          <b>Structure</b>
        </label>
      )}
    </div>
  );
}
