import { useRef, useState } from "preact/hooks";
import { readStudy, type Study } from "../../study/study.ts";
import { emptyStudy, simulation1b } from "../../study/template.ts";
import { bytesOf, FileDrop } from "../shared/FileDrop.tsx";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { address, setParams } from "../shared/url.ts";
import { DeliveryStep } from "./DeliveryStep.tsx";
import { DesignStep } from "./DesignStep.tsx";
import { draft, draftProblem, edit, setDraft, undoable } from "./draft.ts";
import { TextField } from "./fields.tsx";
import { ItemsStep } from "./ItemsStep.tsx";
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
  function begin(study: Study): void {
    setDraft(study, `Closed “${draft.value?.title || "Untitled"}”.`);
    setParams({ step: "items" }, true);
  }
  const open = (file: File) => bytesOf(file).then(readStudy).then(begin, setError);
  return (
    <>
      <p class="lead">
        Ask people to complete relation sentences and analogies. You get one page that runs on any
        static host, on a phone or in the lab, and resumes where a participant left off.
      </p>
      <div class="study-start">
        <button type="button" class="card" onClick={() => begin(emptyStudy())}>
          <strong>Start with your own items</strong>
          <span class="muted">Type them, paste them or import a spreadsheet.</span>
        </button>
        <button type="button" class="card" onClick={() => begin(simulation1b())}>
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
  const undo = undoable.value;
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
          <button type="button" onClick={() => saveStudy(study)}>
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
      {undo && (
        <div class="study-undo">
          <Notice>
            {undo.what}{" "}
            <button type="button" onClick={() => setDraft(undo.study)}>
              Undo
            </button>
          </Notice>
        </div>
      )}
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
      {previewing && <Preview study={study} onClose={() => setPreviewing(false)} />}
    </>
  );
}

export default function StudyScreen() {
  const study = address.value.params.get("step") === "start" ? undefined : draft.value;
  return (
    <div class="stack study-screen">
      <h1>Build a study</h1>
      {draftProblem.value && <Notice tone="warn">{draftProblem.value}</Notice>}
      {study ? <Builder study={study} /> : <Start />}
    </div>
  );
}
