import type { FamilyTraining } from "../../../build/wasm/relata.mjs";
import type { Core } from "../core.ts";
import { type Level, levelsOf, separation } from "./levels.ts";
import type { Settings } from "./settings.ts";
import type { Question, World } from "./world.ts";

export interface Reply {
  /** The activations of the question's `answers`. */
  activations: number[];
  /** The most active object, leaving aside those that are also true. */
  choice: number;
}

export interface RunState {
  /** Mean cross-entropy per taught pattern. */
  error: number;
  /** One for each of the world's questions. */
  replies: Reply[];
  /** One for each of the world's levels. */
  separations: number[];
}

/** Every run at one moment of training. */
export interface Frame {
  epoch: number;
  runs: RunState[];
}

export interface Activations {
  representation: Float32Array;
  integration: Float32Array;
  objects: Float32Array;
}

/** One run at one moment, asked about one subject and relation. */
export interface View extends Activations {
  /** Laid out as wasm/network/weights.h describes. */
  weights: Float32Array;
  /** (first, second, height) for each merge of the subjects, in SciPy's numbering. */
  clusters: Float32Array;
  /** (x, y) for each subject, on the first two principal components. */
  map: Float32Array;
}

/** Weight updates in one slice of training: some tens of milliseconds. */
const sliceWork = 1.5e8;

/** Runs in training, measured and kept at the epochs in `moments`. */
export class Lab {
  private readonly training: FamilyTraining;
  private readonly sliceEpochs: number;
  private readonly levels: Level[];
  private epoch = 0;
  private kept = 0;

  constructor(
    core: Core,
    private readonly world: World,
    private readonly settings: Settings,
    private readonly runs: number,
    private readonly moments: number[],
  ) {
    this.training = new core.FamilyTraining(
      {
        inputs: world.inputs.length,
        subjects: world.subjects.length,
        relations: world.relations.length,
        objects: world.objects.length,
        codes: Int32Array.from(
          world.codes.flatMap((code, subject) => code.flatMap((input) => [subject, input])),
        ),
        taught: Int32Array.from(world.taught.flat()),
        withheld: Int32Array.from(world.withheld.flat()),
      },
      { ...settings, runs },
    );
    this.levels = levelsOf(world);
    const weights = (world.objects.length + settings.representation) * (settings.integration + 16);
    this.sliceEpochs = Math.ceil(sliceWork / (weights * world.taught.length * runs));
  }

  /** The number of the last moment reached. */
  get latest(): number {
    return this.kept - 1;
  }

  /** Trains for one slice at most. Returns the next moment's frame if it was reached. */
  advance(): Frame | undefined {
    const target = this.moments[this.kept];
    if (target === undefined) throw new Error("Training has already finished.");
    const epochs = Math.min(this.sliceEpochs, target - this.epoch);
    this.training.train(epochs);
    this.epoch += epochs;
    if (this.epoch < target) return undefined;
    const moment = this.training.keep();
    this.kept++;
    const runs = Array.from({ length: this.runs }, (_, run) => ({
      error: this.training.error(moment, run),
      replies: this.world.questions.map((question) => this.reply(moment, run, question)),
      separations: this.levels.map((level) => separation(level, this.representations(moment, run))),
    }));
    return { epoch: target, runs };
  }

  /** Trains to the next moment without a break. */
  nextFrame(): Frame {
    for (;;) {
      const frame = this.advance();
      if (frame) return frame;
    }
  }

  /** The activations of every subject's representation units. */
  representations(moment: number, run: number): number[][] {
    const units = this.training.representations(moment, run);
    const size = this.settings.representation;
    return this.world.subjects.map((_, at) => [...units.subarray(at * size, (at + 1) * size)]);
  }

  /** Every run's representations at the first `moments`, as rows of seed, epoch, subject, units. */
  development(moments: number): (string | number)[][] {
    return Array.from({ length: this.runs }, (_, run) =>
      this.moments
        .slice(0, moments)
        .flatMap((epoch, moment) =>
          this.representations(moment, run).map((units, subject) => [
            this.settings.seed + run,
            epoch,
            this.world.subjects[subject] as string,
            ...units.map((unit) => Number(unit.toFixed(5))),
          ]),
        ),
    ).flat();
  }

  /** The object units of every run. */
  answers(moment: number, subject: number, relation: number): Float32Array[] {
    return Array.from(
      { length: this.runs },
      (_, run) => this.activations(moment, run, subject, relation).objects,
    );
  }

  view(moment: number, run: number, subject: number, relation: number): View {
    return {
      ...this.activations(moment, run, subject, relation),
      weights: this.training.weights(moment, run),
      clusters: this.training.clusters(moment, run),
      map: this.training.map(moment, run),
    };
  }

  dispose(): void {
    this.training.delete();
  }

  private activations(moment: number, run: number, subject: number, relation: number): Activations {
    const units = this.training.activations(moment, run, subject, relation);
    const { representation, integration } = this.settings;
    return {
      representation: units.slice(0, representation),
      integration: units.slice(representation, representation + integration),
      objects: units.slice(representation + integration),
    };
  }

  private reply(moment: number, run: number, question: Question): Reply {
    const { objects } = this.activations(moment, run, question.subject, question.relation);
    for (const unit of question.alsoTrue) objects[unit] = -1;
    return {
      activations: question.answers.map((unit) => objects[unit] as number),
      choice: objects.indexOf(Math.max(...objects)),
    };
  }
}
