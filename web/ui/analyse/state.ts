// The page's state. It lives outside the components, so a visit to another screen loses nothing.

import { effect, type Signal, signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import type { Summary } from "../../analysis/analysis.ts";
import { type Choices, withDecisions } from "../../analysis/choices.ts";
import type { Fit, RuleFitter } from "../../analysis/fit.ts";
import type { Compared } from "../../analysis/models.ts";
import { askedSpec } from "../../analysis/reading/cells.ts";
import type { Model, Progress } from "../../engine/types.ts";
import { carryErrors } from "../../engine/worker/transfer.ts";
import type { Judge } from "../../predictions/scorer.ts";
import type { ColumnMap } from "../../tables/spec.ts";
import { NoHeader } from "../../tables/unknown-columns.ts";
import { addHandIns, clearHandIns } from "../puzzles/ClassResults.tsx";
import { download } from "../shared/download.ts";
import { engine } from "../shared/engine.ts";
import { askColumns } from "../shared/table-import/import-table.ts";
import { services } from "../shared/worker.ts";
import { choices, forget, showsExample, work } from "./decisions.ts";
import type { AnalysisService } from "./worker.ts";
import AnalysisWorker from "./worker.ts?worker";

export const summary = signal<Summary | undefined>(undefined);
/** What the worker is doing, while it is. */
export const activity = signal("");
/** The share of the files that has been read, while that takes a while. */
export const shareRead = signal<number | undefined>(undefined);
export const failure = signal<unknown>(undefined);

interface Job<Result> {
  progress?: number;
  result?: Result;
  error?: unknown;
}
export const comparison = signal<Job<Compared>>({});
export const fit = signal<Job<Fit>>({});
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

/** Whichever pack is open when a question comes. */
const judge: Judge = {
  ask: async (...given) => (await engine()).ask(...given),
  askTogether: async (...given) => (await engine()).askTogether(...given),
  similarity: async (...given) => (await engine()).similarity(...given),
  typicality: async (...given) => (await engine()).typicality(...given),
};

let turns = 0;

/** Runs a job of the models, and drops its outcome once a later one has begun. */
async function ask<Result>(
  state: Signal<Job<Result>>,
  job: (onProgress: Progress, isWanted: () => boolean) => Promise<Result | undefined>,
): Promise<void> {
  const turn = ++turns;
  const show = (next: Job<Result>) => {
    if (turn === turns) state.value = next;
  };
  show({ progress: 0 });
  try {
    show({
      result: await job(
        proxy((done, total) => show({ progress: done / total })),
        () => turn === turns,
      ),
    });
  } catch (error) {
    show({ error });
  }
}

/** `withEngine: false` compares only outside models, for when the pack cannot be loaded. */
export function compareModels(withEngine = true): Promise<void> {
  fit.value = {};
  return ask(comparison, async (onProgress, isWanted) => {
    if (!summary.value?.items.some(({ n }) => n > 0)) return undefined;
    const pack = withEngine ? await (await engine()).info() : undefined;
    if (!isWanted()) return undefined;
    if (pack) packModels.value = pack.models;
    const models = (pack?.models ?? []).filter((model) => !hiddenModels.value.includes(model));
    return service().compare(pack, models, proxy(judge), onProgress);
  });
}

const fitRule: RuleFitter = async (...given) => (await services()).crossValidate(...given);

export const fitModels = () => ask(fit, (onProgress) => service().fit(proxy(fitRule), onProgress));

export function cancelFit(): void {
  turns++;
  fit.value = {};
  void service().cancel();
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

let countedUnder: Choices | undefined;

async function recount(): Promise<void> {
  turns++;
  comparison.value = {};
  countedUnder = choices.value;
  summary.value = await service().summarise(countedUnder);
  void compareModels();
}

// A decision may come from this tab, from another, or from Undo.
effect(() => {
  if (choices.value === countedUnder || !countedUnder) return;
  void enqueue("Counting…", async () => choices.value !== countedUnder && recount());
});

/** By name, to be read again once their columns are known. */
const added = new Map<string, File>();

async function add(files: File[], columns?: ColumnMap) {
  let isReading = true;
  // Progress comes by a channel of its own, so some may come after the end.
  const onProgress: Progress = (done, total) => {
    if (isReading) shareRead.value = done / total;
  };
  try {
    return await service().add(files, proxy(onProgress), columns);
  } finally {
    isReading = false;
    shareRead.value = undefined;
    activity.value = "Counting…";
  }
}

async function read(files: File[], areExample: boolean): Promise<void> {
  for (const file of files) added.set(file.name, file);
  // Simulated answers must never end up among a researcher's own.
  if (showsExample.value !== areExample) await service().remove();
  showsExample.value = areExample;
  const { handIns, decisions } = await add(files);
  addHandIns(handIns);
  if (decisions.length === 0) return;
  work().update(
    (earlier) => decisions.reduce<Choices>(withDecisions, earlier),
    "The saved decisions were applied.",
  );
}

export const addFiles = (files: File[], areExample = false) =>
  enqueue("Reading the files…", () => read(files, areExample).finally(recount));

/** A sheet is listed as "book.xlsx (List 1)". A table in a zip has no file of its own. */
export const fileOf = (name: string): File | undefined =>
  added.get(name) ?? added.get(name.replace(/(?<=\.xlsx) \(.*\)$/i, ""));

/** Asks which column is which, and reads the file again. */
export async function chooseColumns(file: File, start: string[][]): Promise<void> {
  const rows = start.map((cells, at) => ({ line: at + 1, cells }));
  const columns = await askColumns(new NoHeader(askedSpec, rows), file.name).catch(() => undefined);
  if (!columns) return;
  await enqueue("Reading the file…", async () => {
    for (const { id, name } of summary.value?.files ?? []) {
      if (fileOf(name) === file) await service().remove(id);
    }
    await add([file], columns).finally(recount);
  });
}

/** Removes one file, or all files and decisions. */
export const removeFile = (id?: number) =>
  enqueue("Counting…", async () => {
    await service().remove(id);
    if (id === undefined) {
      forget();
      clearHandIns();
      showsExample.value = false;
    }
    await recount();
  });

export const save = (name: string) =>
  enqueue(`Making ${name}…`, async () => download(name, await service().file(name)));
