// Maps one system of concepts onto another.

import { proxy } from "comlink";
import { useState } from "preact/hooks";
import { type MappingModel, mappingModelsOf } from "../../engine/mapping/types.ts";
import { Problem } from "../complete/Problem.tsx";
import { useRequest } from "../complete/request.ts";
import { Notice } from "../shared/Notice.tsx";
import { address, setParams } from "../shared/url.ts";
import { Lists } from "./Lists.tsx";
import { Outcome } from "./Outcome.tsx";
import { paramsOf, problemOf, readState, type State } from "./state.ts";
import "./map.css";

const roles: Record<MappingModel, string> = {
  relata: "words and relations",
  "bart-gen": "words and BART",
  "3cosadd": "words and offsets",
  nearest: "words alone",
};

function Mapper({ state }: { state: State }) {
  const change = (changes: Partial<State>) => setParams(paramsOf({ ...state, ...changes }), true);
  const [loaded, setLoaded] = useState<number>();
  const { value, error, pending, retry } = useRequest(state, async (engine, asked) => {
    await engine.loadAll(proxy((done: number, total: number) => setLoaded(done / total)));
    const usable = mappingModelsOf(await engine.info());
    const model = usable.find((each) => each === asked.model);
    return { usable, asked, mapping: await engine.map(problemOf(asked), { model }) };
  });
  const mapping = value?.mapping;
  const matched = mapping?.matches.filter(({ target }) => target !== null).length;

  return (
    <>
      <Lists state={state} onChange={change} />
      {error !== undefined && <Problem error={error} onRetry={retry} />}
      {pending && !value && (
        <label class="muted">
          Loading the model
          <progress value={loaded === 1 ? undefined : loaded} />
        </label>
      )}
      <p class="visually-hidden" role="status">
        {mapping && !pending && `${matched} of ${mapping.matches.length} concepts have a partner.`}
      </p>
      {value && mapping?.model !== (value.asked.model ?? "relata") && (
        <Notice>
          This pack cannot run {value.asked.model ?? "relata"}, so the model is {mapping?.model}.
        </Notice>
      )}
      <div class="row map-heading">
        {value && (
          <fieldset class="row map-models">
            <legend class="visually-hidden">Model</legend>
            {value.usable.map((model, at) => (
              <button
                key={model}
                type="button"
                class="chip"
                aria-pressed={model === mapping?.model}
                onClick={() => change({ model: at === 0 ? undefined : model })}
              >
                <b>{model}</b> {roles[model]}
              </button>
            ))}
          </fieldset>
        )}
        {state.pins.length > 0 && (
          <button type="button" class="quiet" onClick={() => change({ pins: [] })}>
            Release all pins
          </button>
        )}
      </div>
      <div class="stack map-results" aria-busy={pending}>
        {mapping && <Outcome mapping={mapping} state={state} onChange={change} />}
      </div>
    </>
  );
}

function content() {
  try {
    return <Mapper state={readState(address.value.params)} />;
  } catch (error) {
    return (
      <Notice tone="bad">
        {(error as Error).message} <a href="#/map">Start again</a>
      </Notice>
    );
  }
}

export default function MapScreen() {
  return (
    <div class="stack">
      <h1>Map two systems</h1>
      <p class="lead">
        Give two lists of concepts, and see which plays the same part as which, and why.
      </p>
      {content()}
    </div>
  );
}
