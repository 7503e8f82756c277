// The jsPsych 8 plugin: one relation sentence or analogy a trial, measured as on the participant page.

import { type JsPsych, type JsPsychPlugin, ParameterType, type TrialType } from "jspsych";
import { render } from "preact";
import { version } from "../../package.json";
import { randomId } from "../statistics/random.ts";
import { columnsOfTrial, pluginName } from "../study/jspsych-data.ts";
import { runFormat } from "../study/run.ts";
import { type Answer, kindOf, type Question, trialOf } from "../study/trials/index.ts";
import { defaultWording } from "../study/wording.ts";
import styles from "../ui/participant/question.css?inline";
import { views } from "../ui/participant/trials/views.ts";
import { guardDoublePress } from "../ui/shared/double-press.ts";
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
    d: text(""),
    relation: text(""),
    first: text(""),
    second: text(""),
    sentence: text(""),
    options: list,
    answers: list,
    role: text("test"),
    trial_kind: text(""),
    expected: text(""),
    scale: { type: OBJECT, default: {} },
    timing: { type: OBJECT, default: {} },
    swap_keys: { type: BOOL, default: false },
    study: text(""),
    list: { type: INT, default: 1 },
    allow_skip: { type: BOOL, default: false },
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
    correct: { type: BOOL },
    candidate: { type: STRING },
    scale: { type: OBJECT },
    rating: { type: INT },
    timing: { type: OBJECT },
    timedOut: { type: BOOL },
    input: { type: STRING },
    interrupted: { type: BOOL },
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

  /** Gives the function that ends the trial with an answer. */
  #show(display: HTMLElement, trial: Trial, marks: object): (answer: Answer) => void {
    const question = questionOfTrial(trial);
    const root = display.appendChild(document.createElement("div"));
    const unguard = guardDoublePress(this.jsPsych.getDisplayContainerElement());
    const words = { ...defaultWording, ...trial.wording };
    const { View, feedback } = views[question.kind];
    const finish = (answer: Answer) => {
      // jsPsych empties the display, which would leave the view's listeners behind.
      render(null, root);
      // The second half of a double press arrives during the next trial.
      setTimeout(unguard, 500);
      this.jsPsych.finishTrial({ ...this.#row(trial, question, answer), ...marks });
    };
    const draw = (onAnswer: (answer: Answer) => void, said?: string) =>
      render(
        <>
          <style>{styles}</style>
          <View
            {...{ question, words, onAnswer }}
            turn={0}
            allowSkip={Boolean(trial.allow_skip)}
            feedback={said}
          />
        </>,
        root,
      );
    draw((answer) => {
      // What follows an untimed answer is the timeline's business.
      const said = "timing" in question && feedback(question, answer, words);
      if (said) draw(() => finish(answer), said);
      else finish(answer);
    });
    return finish;
  }

  simulate(
    trial: Trial,
    mode: "data-only" | "visual",
    options: { data?: { response?: string; rt?: number } },
    onLoad: () => void,
  ): void {
    const question = questionOfTrial(trial);
    const raw =
      options.data?.response ??
      kindOf(question).simulate(question, question.answers?.[0], Math.random);
    const rt = options.data?.rt ?? 500;
    const answer = { raw, firstKeyMs: rt, submitMs: rt, pastes: 0, focusLosses: 0 };
    if (mode === "data-only") {
      onLoad();
      this.jsPsych.finishTrial({ ...this.#row(trial, question, answer), simulated: true });
      return;
    }
    const finish = this.#show(this.jsPsych.getDisplayElement(), trial, { simulated: true });
    onLoad();
    const lead =
      "timing" in question ? question.timing.fixationMs + question.timing.firstPairMs : 0;
    this.jsPsych.pluginAPI.setTimeout(() => finish(answer), lead + rt);
  }
}
