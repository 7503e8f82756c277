// Maps one system of concepts onto another.

import { proxy } from "comlink";
import { useState } from "preact/hooks";
import { type MappingModel, mappingModelsOf } from "../../engine/mapping/types.ts";
import { Problem, unknownWord } from "../complete/Problem.tsx";
import { useRequest } from "../complete/request.ts";
import { Notice } from "../shared/Notice.tsx";
import { address, setParams } from "../shared/url.ts";
import { Dials } from "./Dials.tsx";
import { atom, plumbing } from "./examples.ts";
import { Lesson, lessonStop } from "./Lesson.tsx";
import { Outcome } from "./Outcome.tsx";
import { SystemsForm } from "./SystemsForm.tsx";
import { hasSystems, paramsOf, problemOf, readState, type State } from "./state.ts";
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
    const mapping = engine.map(problemOf(asked), { model, structure: asked.structure });
    if (!hasSystems(address.value.params)) {
      // A user's own vectors may lack the opening lists' words. Stated facts need none.
      const known = await mapping.then(
        ({ unknown }) => unknown.length === 0,
        (e) => !unknownWord(e),
      );
      if (!known && address.value.path === "map") setParams(paramsOf({ ...asked, ...atom }));
    }
    return { usable, asked, mapping: await mapping };
  });
  const stop = lessonStop();
  // A lesson shows nothing until its question has been answered.
  const mapping = stop && !address.value.params.has("guess") ? undefined : value?.mapping;
  const matched = mapping?.matches.filter(({ target }) => target !== null).length;

  return (
    <>
      {stop ? (
        <Lesson state={state} mapping={pending ? undefined : mapping} />
      ) : (
        <SystemsForm state={state} read={pending ? undefined : mapping?.facts} onChange={change} />
      )}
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
      {value && value.mapping.model !== (value.asked.model ?? "relata") && (
        <Notice>
          This pack cannot run {value.asked.model ?? "relata"}, so the model is{" "}
          {value.mapping.model}.
        </Notice>
      )}
      <div class="row map-heading">
        {value && !stop && (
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
        {mapping && <Dials mapping={mapping} state={state} />}
        {mapping && <Outcome mapping={mapping} state={state} onChange={change} />}
      </div>
    </>
  );
}

function content() {
  try {
    return <Mapper state={readState(address.value.params, plumbing)} />;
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
      {!lessonStop() && (
        <p class="lead">
          List their concepts, or state facts about them. See what plays the same part as what, and
          what follows.
        </p>
      )}
      {content()}
    </div>
  );
}
