// The jsPsych 8 plugin: one relation sentence or analogy a trial, measured as on the participant page.

import { type JsPsych, type JsPsychPlugin, ParameterType, type TrialType } from "jspsych";
import { render } from "preact";
import { version } from "../../package.json";
import { randomId } from "../statistics/random.ts";
import { columnsOfTrial, pluginName } from "../study/jspsych-data.ts";
import { runFormat } from "../study/run.ts";
import { type Answer, type Question, trialOf } from "../study/trials/index.ts";
import { defaultWording } from "../study/wording.ts";
import { QuestionForm } from "../ui/participant/QuestionForm.tsx";
import styles from "../ui/participant/question.css?inline";
import { questionOfTrial } from "./jspsych-question.ts";

const text = (value: string) => ({ type: ParameterType.STRING, default: value }) as const;
const list = { type: ParameterType.STRING, array: true, default: [] as string[] } as const;
const { STRING, INT, BOOL, OBJECT } = ParameterType;

const info = {
  name: pluginName,
  version,
  // docs/studies.md describes each parameter and field.
  parameters: {
    a: text(""),
    b: text(""),
    c: text(""),
    relation: text(""),
    first: text(""),
    second: text(""),
    sentence: text(""),
    options: list,
    answers: list,
    role: text("test"),
    study: text(""),
    list: { type: INT, default: 1 },
    allow_skip: { type: BOOL, default: false },
    /** Any of `blank`, `answer`, `answerNeeded`, `next` and `skip`. */
    wording: { type: OBJECT, default: {} },
  },
  data: {
    relata_version: { type: INT },
    relata_run: { type: STRING },
    relata_study: { type: STRING },
    relata_started: { type: STRING },
    list: { type: INT },
    trial_kind: { type: STRING },
    role: { type: STRING },
    item: { type: OBJECT },
    stimulus: { type: STRING },
    options: { type: STRING, array: true },
    response: { type: STRING },
    normalised: { type: STRING },
    rt: { type: INT },
    first_key_rt: { type: INT },
    pastes: { type: INT },
    focus_losses: { type: INT },
    passed: { type: BOOL },
    simulated: { type: BOOL },
  },
} as const;

type Trial = TrialType<typeof info>;

/** One run for each jsPsych instance. */
const runs = new WeakMap<JsPsych, { id: string; started: string }>();

export default class RelataPlugin implements JsPsychPlugin<typeof info> {
  static readonly info = info;

  constructor(private readonly jsPsych: JsPsych) {}

  #row(trial: Trial, question: Question, answer: Answer) {
    const run = runs.get(this.jsPsych) ?? {
      id: randomId(),
      started: new Date(Date.now() - answer.submitMs).toISOString(),
    };
    runs.set(this.jsPsych, run);
    return {
      relata_version: runFormat.version,
      relata_run: run.id,
      relata_study: trial.study ?? "",
      relata_started: run.started,
      list: trial.list ?? 1,
      ...columnsOfTrial(trialOf(question, answer)),
    };
  }

  trial(display: HTMLElement, trial: Trial): void {
    this.#show(display, trial, {});
  }

  #show(display: HTMLElement, trial: Trial, marks: object): void {
    const question = questionOfTrial(trial);
    const root = display.appendChild(document.createElement("div"));
    const finish = (answer: Answer) => {
      // jsPsych empties the display, which would leave the form's listeners behind.
      render(null, root);
      this.jsPsych.finishTrial({ ...this.#row(trial, question, answer), ...marks });
    };
    const words = { ...defaultWording, ...trial.wording };
    render(
      <>
        <style>{styles}</style>
        <QuestionForm
          question={question}
          turn={0}
          words={words}
          allowSkip={Boolean(trial.allow_skip)}
          onAnswer={finish}
        />
      </>,
      root,
    );
  }

  simulate(
    trial: Trial,
    mode: "data-only" | "visual",
    options: { data?: { response?: string; rt?: number } },
    onLoad: () => void,
  ): void {
    const question = questionOfTrial(trial);
    const raw =
      options.data?.response ?? question.options?.[0] ?? trial.answers?.[0] ?? "simulated";
    const rt = options.data?.rt ?? 500;
    if (mode === "data-only") {
      onLoad();
      const answer = { raw, firstKeyMs: rt, submitMs: rt, pastes: 0, focusLosses: 0 };
      this.jsPsych.finishTrial({ ...this.#row(trial, question, answer), simulated: true });
      return;
    }
    const display = this.jsPsych.getDisplayElement();
    this.#show(display, trial, { simulated: true });
    onLoad();
    const inputs = [...display.querySelectorAll("input")];
    const input = inputs.find(({ value }) => value === raw) ?? inputs[0];
    if (input) Object.assign(input, { value: raw, checked: true });
    this.jsPsych.pluginAPI.setTimeout(() => input?.form?.requestSubmit(), rt);
  }
}
