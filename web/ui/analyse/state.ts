// The page's state. It lives outside the components, so a visit to another screen loses nothing.

import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import { type Choices, defaultChoices, type Summary } from "../../analysis/choices.ts";
import type { Compared } from "../../analysis/exports.ts";
import type { Model } from "../../engine/types.ts";
import { carryErrors } from "../../engine/worker/transfer.ts";
import type { Ask } from "../../predictions/predictor.ts";
import { addHandIns } from "../puzzles/ClassResults.tsx";
import { download } from "../shared/download.ts";
import { engine } from "../shared/engine.ts";
import type { AnalysisService } from "./worker.ts";
import AnalysisWorker from "./worker.ts?worker";

export const summary = signal<Summary | undefined>(undefined);
export const choices = signal(defaultChoices);
/** What the worker is doing, while it is. */
export const activity = signal("");
export const failure = signal<unknown>(undefined);

export interface ComparisonState {
  progress?: number;
  result?: Compared;
  error?: unknown;
}
export const comparison = signal<ComparisonState>({});
/** The pack's models, once it is open, and those that the researcher switched off. */
export const packModels = signal<Model[]>([]);
export const hiddenModels = signal<Model[]>([]);

let started: Remote<AnalysisService> | undefined;

function service(): Remote<AnalysisService> {
  if (started) return started;
  carryErrors();
  const worker = new AnalysisWorker();
  worker.onerror = () => {
    activity.value = "";
    failure.value = new Error("The analysis's background script stopped. Reload the page.");
  };
  started = wrap<AnalysisService>(worker);
  return started;
}

let comparisons = 0;

/** `withEngine: false` compares only outside models, for when the pack cannot be loaded. */
export async function compareModels(withEngine = true): Promise<void> {
  const turn = ++comparisons;
  const show = (state: ComparisonState) => {
    if (turn === comparisons) comparison.value = state;
  };
  if (!summary.value?.items.some(({ n }) => n > 0)) return show({});
  show({ progress: 0 });
  try {
    const pack = withEngine ? await (await engine()).info() : undefined;
    if (turn !== comparisons) return;
    if (pack) packModels.value = pack.models;
    const models = (pack?.models ?? []).filter((model) => !hiddenModels.value.includes(model));
    const ask: Ask = async (question, options) => (await engine()).ask(question, options);
    const onProgress = (done: number, total: number) => show({ progress: done / total });
    show({ result: await service().compare(pack, models, proxy(ask), proxy(onProgress)) });
  } catch (error) {
    show({ error });
  }
}

let queue = Promise.resolve();

/** Runs jobs one after another, so that a summary always covers the files before it. */
function enqueue(doing: string, job: () => Promise<unknown>): Promise<void> {
  queue = queue.then(async () => {
    activity.value = doing;
    failure.value = undefined;
    try {
      await job();
    } catch (error) {
      failure.value = error;
    }
    activity.value = "";
  });
  return queue;
}

async function recount(): Promise<void> {
  comparisons++;
  comparison.value = {};
  summary.value = await service().summarise(choices.value);
  void compareModels();
}

export const addFiles = (files: File[]) =>
  enqueue("Reading the files…", () => service().add(files).then(addHandIns).finally(recount));

/** Removes one file, or all files and choices. */
export const removeFile = (id?: number) =>
  enqueue("Counting…", async () => {
    if (id === undefined) choices.value = defaultChoices;
    await service().remove(id);
    await recount();
  });

export function choose(changes: Partial<Choices>): void {
  choices.value = { ...choices.value, ...changes };
  void enqueue("Counting…", recount);
}

export const save = (name: string) =>
  enqueue(`Making ${name}…`, async () => download(name, await service().file(name)));
