import { useEffect, useRef, useState } from "preact/hooks";
import { readStudy, type Study } from "../../study/study.ts";
import { emptyStudy, simulation1b } from "../../study/template.ts";
import { bytesOf, FileDrop } from "../shared/FileDrop.tsx";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { Undo } from "../shared/Undo.tsx";
import { address, setParams } from "../shared/url.ts";
import { DeliveryStep } from "./DeliveryStep.tsx";
import { DesignStep } from "./DesignStep.tsx";
import { Dialog } from "./Dialog.tsx";
import {
  begin,
  draft,
  draftState,
  draftWork,
  edit,
  justDiscarded,
  lacksPassphrase,
  release,
} from "./draft.ts";
import { TextField } from "./fields.tsx";
import { ItemsStep } from "./ItemsStep.tsx";
import { Passphrase } from "./Passphrase.tsx";
import { Preview } from "./Preview.tsx";
import { ShareStep, saveStudy } from "./ShareStep.tsx";
import { WordingStep } from "./WordingStep.tsx";
import "./study.css";

const steps = [
  { key: "items", label: "Items", View: ItemsStep },
  { key: "wording", label: "Wording", View: WordingStep },
  { key: "design", label: "Design", View: DesignStep },
  { key: "delivery", label: "Delivery", View: DeliveryStep },
  { key: "share", label: "Share", View: ShareStep },
] as const;

function Start() {
  const [error, setError] = useState<unknown>();
  function start(study: Study): void {
    begin(study);
    setParams({ step: "items" }, true);
  }
  // The command line may have exported the file as it is.
  const open = (file: File) => bytesOf(file).then(readStudy).then(start).then(release, setError);
  return (
    <>
      <p class="lead">
        Ask people to complete, rate or verify analogies and relation sentences. You get one page
        that runs on any static host, on a phone or in the lab, and resumes where a participant left
        off.
      </p>
      <div class="study-start">
        <button type="button" class="card" onClick={() => start(emptyStudy())}>
          <strong>Start with your own items</strong>
          <span class="muted">Type them, paste them or import a spreadsheet.</span>
        </button>
        <button type="button" class="card" onClick={() => start(simulation1b())}>
          <strong>Use the Simulation 1b template</strong>
          <span class="muted">
            The design of Ichien et al. (2022): 16 statements, 32 problems, two lists.
          </span>
        </button>
        <FileDrop
          label="Open a saved study"
          accept=".json"
          onFiles={([file]) => file && open(file)}
        />
      </div>
      {Boolean(error) && <ErrorNotice error={error} />}
      {draft.value && (
        <p>
          <a href="#/study">Back to “{draft.value.title || "Untitled"}”</a>
        </p>
      )}
    </>
  );
}

function Builder({ study }: { study: Study }) {
  const [previewing, setPreviewing] = useState(false);
  const nav = useRef<HTMLElement>(null);
  const step = steps.find(({ key }) => key === address.value.params.get("step")) ?? steps[0];
  const next = steps[steps.indexOf(step) + 1];
  useEffect(
    () => () => {
      justDiscarded.value = false;
    },
    [step],
  );
  const [asking, setAsking] = useState(false);
  function save(): void {
    setAsking(false);
    saveStudy();
  }
  return (
    <>
      <div class="study-head">
        <TextField
          label="Title"
          placeholder="As participants will see it"
          value={study.title}
          onChange={(title) => edit({ title })}
        />
        <div class="row">
          <button
            type="button"
            disabled={study.items.length === 0}
            onClick={() => setPreviewing(true)}
          >
            Preview
          </button>
          <button type="button" onClick={() => (lacksPassphrase(study) ? setAsking(true) : save())}>
            Save
          </button>
          <a class="button" href="#/study?step=start">
            New or open
          </a>
        </div>
      </div>
      <nav class="study-steps" aria-label="Steps" ref={nav} tabIndex={-1}>
        {steps.map(({ key, label }) => (
          <a key={key} href={`#/study?step=${key}`} aria-current={key === step.key && "step"}>
            {label}
          </a>
        ))}
      </nav>
      <step.View study={study} />
      {next && (
        <p>
          <button
            type="button"
            class="primary"
            onClick={() => {
              setParams({ step: next.key }, true);
              nav.current?.focus();
            }}
          >
            Next: {next.label}
          </button>
        </p>
      )}
      {asking && (
        <Dialog title="Save the study" onClose={() => setAsking(false)}>
          <Passphrase onDone={save} />
        </Dialog>
      )}
      {previewing && <Preview study={study} onClose={() => setPreviewing(false)} />}
    </>
  );
}

export default function StudyScreen() {
  const study = address.value.params.get("step") === "start" ? undefined : draft.value;
  const { steps: undoable, problem } = draftState.value;
  return (
    <div class="stack study-screen">
      <h1>Build a study</h1>
      {problem && <Notice tone="warn">{problem}</Notice>}
      {study ? <Builder study={study} /> : <Start />}
      {undoable.length > 0 && (
        <div class={justDiscarded.value ? "study-undo" : ""}>
          <Undo steps={undoable} onUndo={(step) => draftWork.undo(step)} />
        </div>
      )}
    </div>
  );
}
