// Teaching, and its results. They outlast a visit to another screen.

import { signal } from "@preact/signals";
import { proxy } from "comlink";
import { checkNamesFree } from "../../engine/teaching/names.ts";
import type { Checked, Taught } from "../../engine/types.ts";
import type { Step } from "../../storage/stored-work.ts";
import { readTaught } from "../../tables/taught.ts";
import { nameKey } from "../../text/normalise.ts";
import { engine, reteach } from "../shared/engine.ts";
import { bytesOf } from "../shared/FileDrop.tsx";
import { importTable } from "../shared/table-import/import-table.ts";
import { taught, taughtWork, teachAll } from "../shared/taught.ts";
import { type Fields, fieldsOf, fill, form, markTaught, readForm } from "./typed-relation.ts";

export const work = signal<{ what: string; share?: number } | undefined>(undefined);
export const formError = signal<unknown>(undefined);
export const results = signal<
  { relation: Taught; checked: Checked; pack: string; seed: number } | undefined
>(undefined);
export const listError = signal<unknown>(undefined);

const has = (list: Taught[], name: string) =>
  list.some((each) => nameKey(each.name) === nameKey(name));

/** If the engine cannot catch up now, the next question tries again, and says what is wrong. */
export const catchUp = () =>
  reteach().then(
    () => {},
    () => {},
  );

/** Adds relations in the place of those named `replaced`. Nothing is kept unless they are learned. */
async function addRelations(added: Taught[], replaced: string[], what?: string): Promise<void> {
  const joined = (all: Taught[]) => {
    const others = all.filter(({ name }) => !replaced.map(nameKey).includes(nameKey(name)));
    checkNamesFree(added, others);
    return [...others, ...added];
  };
  try {
    await teachAll(await engine(), joined(taught.value));
    taughtWork.update(joined, what);
  } finally {
    await catchUp();
  }
}

async function check(relation: Taught) {
  const show = (what: string) =>
    proxy((done: number, total: number) => {
      work.value = { what, share: done / total };
    });
  const remote = await engine();
  await remote.loadAll(show("Loading the vocabulary"));
  const checked = await remote.check(relation, show("Holding out each pair"));
  const { hash, seed } = await remote.info();
  return { relation, checked, pack: hash, seed };
}

/** A taught relation's code is its name, so it may not be the code of one of the pack's. */
async function refuseCodes(list: Taught[]): Promise<void> {
  const { relations } = await (await engine()).info();
  const clash = relations.find(({ code, source }) => source !== "user" && has(list, code));
  if (clash) throw new Error(`“${clash.code}” is the code of “${clash.name}”. Use another name.`);
}

async function busyWith(failure: typeof formError, action: () => Promise<void>): Promise<void> {
  if (work.value) return;
  failure.value = undefined;
  work.value = { what: "Learning" };
  await action().catch((error) => {
    failure.value = error;
  });
  work.value = undefined;
}

export function teachForm(): Promise<void> {
  return busyWith(formError, async () => {
    const sent = form.value;
    const { relation, replaces } = readForm(sent);
    await refuseCodes([relation]);
    const found = await check(relation);
    const change = replaces === relation.name ? "changed" : `renamed “${relation.name}”`;
    await addRelations(
      [relation],
      replaces ? [replaces] : [],
      replaces && `“${replaces}” was ${change}.`,
    );
    markTaught(sent.typed, relation);
    results.value = found;
  });
}

export function fillForm(fields: Fields, isTaught = false): void {
  fill(fields, isTaught);
  results.value = formError.value = undefined;
}

export function edit(relation: Taught): Promise<void> {
  return busyWith(formError, async () => {
    fillForm(fieldsOf(relation), true);
    results.value = await check(relation);
  });
}

export function remove({ name }: Taught): void {
  if (results.value?.relation.name === name) results.value = undefined;
  taughtWork.update((all) => all.filter((each) => each.name !== name), `Removed “${name}”.`);
  catchUp();
}

export function undo(step: Step): void {
  results.value = undefined;
  taughtWork.undo(step);
  catchUp();
}

export function importFile(file: File): Promise<void> {
  return busyWith(listError, async () => {
    const bytes = await bytesOf(file);
    const { result: added, said } = await importTable(
      (options) => readTaught(bytes, options),
      file,
    );
    await refuseCodes(added);
    const replaced = taught.value.filter(({ name }) => has(added, name)).length;
    const inPlace = replaced > 0 ? `, in place of ${replaced} of yours` : "";
    results.value = undefined;
    const names = added.map(({ name }) => name);
    await addRelations(
      added,
      names,
      `Imported ${added.length} from ${file.name}${inPlace}. ${said}`.trim(),
    );
  });
}
