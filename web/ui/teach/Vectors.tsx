import { useEffect, useState } from "preact/hooks";
import type { PackInfo } from "../../engine/types.ts";
import { engine } from "../shared/engine.ts";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { userPackName } from "../shared/user-data-keys.ts";
import { findUserPack, job, outcome, removeUserPack, switchTo, userPack } from "./importing.ts";
import { packChanges } from "./state.ts";
import { VectorImport } from "./VectorImport.tsx";

function InUse() {
  const [{ info, error }, setReply] = useState<{ info?: PackInfo; error?: unknown }>({});
  useEffect(() => {
    let current = true;
    setReply({});
    engine()
      .then(async (remote) => ({ info: await remote.info() }))
      .catch((error) => ({ error }))
      .then((reply) => current && setReply(reply));
    return () => {
      current = false;
    };
  }, [packChanges.value, userPackName.value]);
  if (error) return <ErrorNotice error={error} onRetry={() => packChanges.value++} />;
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
  const own = userPack.value?.name ?? userPackName.value;
  if (own === null) return null;
  return (
    <fieldset class="row" disabled={job.value !== undefined}>
      <legend class="visually-hidden">Vectors to use</legend>
      {[null, own].map((name) => (
        <button
          key={String(name === null)}
          type="button"
          class="chip"
          aria-pressed={(name === null) === (userPackName.value === null)}
          onClick={() => {
            outcome.value = {};
            switchTo(name);
          }}
        >
          {name ?? "Shipped vectors"}
        </button>
      ))}
      <button type="button" class="quiet" onClick={removeUserPack}>
        Remove mine
      </button>
    </fieldset>
  );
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
    // A browser without storage has no own pack; an import says what is wrong.
    findUserPack().catch(() => {});
  }, [userPackName.value]);
  return (
    <section class="card stack" aria-labelledby="teach-vectors">
      <h2 id="teach-vectors">Word vectors</h2>
      <Choice />
      <InUse />
      <Job />
      <VectorImport />
    </section>
  );
}
