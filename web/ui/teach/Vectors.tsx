import { useEffect } from "preact/hooks";
import { engine } from "../shared/engine.ts";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { useJob } from "../shared/use-job.ts";
import { userPackName } from "../shared/user-data-keys.ts";
import {
  deletePack,
  findUserPacks,
  job,
  outcome,
  packs,
  removePack,
  restorePack,
  switchTo,
} from "./importing.ts";
import { VectorImport } from "./VectorImport.tsx";

function InUse() {
  const {
    value: info,
    error,
    retry,
  } = useJob(userPackName.value, async () => (await engine()).info());
  if (error) return <ErrorNotice error={error} onRetry={retry} />;
  if (!info) return <p class="muted">Opening the pack…</p>;
  const precision = info.precision === "float" ? "full precision" : "four bits a dimension";
  return (
    <p class="muted">
      In use: {info.name}, {info.words.toLocaleString("en")} words at {precision}. The default model
      is {info.models[0]}.
    </p>
  );
}

function Choice() {
  const inUse = userPackName.value;
  const kept = packs.value.filter(({ removed }) => !removed);
  if (kept.length === 0 && inUse === null) return null;
  const removable = kept.length === 1 ? kept[0] : kept.find(({ name }) => name === inUse);
  return (
    <fieldset class="row" disabled={job.value !== undefined}>
      <legend class="visually-hidden">Vectors to use</legend>
      {[null, ...kept.map(({ name }) => name)].map((name) => (
        <button
          key={name ?? ""}
          type="button"
          class="chip"
          aria-pressed={name === inUse}
          onClick={() => {
            outcome.value = {};
            switchTo(name);
          }}
        >
          {name ?? "Shipped vectors"}
        </button>
      ))}
      {removable && (
        <button type="button" class="quiet" onClick={() => removePack(removable)}>
          {kept.length === 1 ? "Remove mine" : "Remove these"}
        </button>
      )}
    </fieldset>
  );
}

function Removed() {
  return packs.value
    .filter(({ removed }) => removed)
    .map((pack) => (
      <Notice key={pack.name}>
        Removed “{pack.name}”.{" "}
        <button type="button" onClick={() => restorePack(pack)}>
          Undo
        </button>{" "}
        <button type="button" class="quiet" onClick={() => deletePack(pack)}>
          Delete for good
        </button>
      </Notice>
    ));
}

function Job() {
  const { notes, error, keepComplete } = outcome.value;
  if (job.value) {
    const { stage, share, cancel } = job.value;
    return (
      <div class="teach-job">
        <label class="field">
          <span role="status">{stage}</span>
          <progress key={stage} value={share || undefined} />
        </label>
        <button type="button" disabled={!cancel} onClick={cancel}>
          Cancel
        </button>
      </div>
    );
  }
  if (error === undefined) return notes ? <Notice>{notes.join(" ")}</Notice> : null;
  return (
    <>
      <ErrorNotice error={error} />
      {keepComplete && (
        <button type="button" onClick={keepComplete}>
          Keep the complete rows
        </button>
      )}
    </>
  );
}

export function Vectors() {
  useEffect(() => {
    // A browser without storage has no such pack; an import says what is wrong.
    findUserPacks().catch(() => {});
  }, [userPackName.value]);
  return (
    <section class="card stack" aria-labelledby="teach-vectors">
      <h2 id="teach-vectors">Word vectors</h2>
      <Choice />
      <InUse />
      <Removed />
      <Job />
      <VectorImport />
    </section>
  );
}
