// The form and its results. They outlast a visit to another screen.

import { signal } from "@preact/signals";
import { proxy } from "comlink";
import type { Checked, Taught } from "../../engine/types.ts";
import { pairLines, parsePairLines, readTaught } from "../../tables/taught.ts";
import { nameKey } from "../../text/normalise.ts";
import { engine, reteach } from "../shared/engine.ts";
import { bytesOf } from "../shared/FileDrop.tsx";
import { saveTaught, taught } from "../shared/taught.ts";

export const blankForm = { name: "", converse: "", examples: "", counterExamples: "" };

export const form = signal(blankForm);
/** The name of the relation that the form was filled from, or was last taught as. */
export const editing = signal<string | undefined>(undefined);
export const work = signal<{ what: string; share?: number } | undefined>(undefined);
export const formError = signal<unknown>(undefined);
export const results = signal<
  { relation: Taught; checked: Checked; pack: string; seed: number } | undefined
>(undefined);
/** What last happened to the list, and the list before it if something was thrown away. */
export const listNews = signal<{ text?: string; error?: unknown; before?: Taught[] }>({});
/** Counts changes of pack, so that the screen asks about the new one. */
export const packChanges = signal(0);

export function packChanged(): void {
  results.value = undefined;
  packChanges.value++;
}

const has = (list: Taught[], name: string) =>
  list.some((each) => nameKey(each.name) === nameKey(name));

async function setList(list: Taught[]): Promise<void> {
  saveTaught(list);
  await reteach();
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

async function busyWith(action: () => Promise<void>, onError: (error: unknown) => void) {
  if (work.value) return;
  work.value = { what: "Learning" };
  await action().catch(onError);
  work.value = undefined;
}

function onForm(action: () => Promise<void>): Promise<void> {
  formError.value = undefined;
  return busyWith(action, (error) => {
    formError.value = error;
  });
}

function onList(action: () => Promise<typeof listNews.value>): Promise<void> {
  const tell = (news: typeof listNews.value) => {
    listNews.value = news;
  };
  return busyWith(
    async () => tell(await action()),
    (error) => tell({ error }),
  );
}

export function teachForm(): Promise<void> {
  return onForm(async () => {
    const { name, converse, examples, counterExamples } = form.value;
    const relation: Taught = {
      name: name.trim(),
      converse: converse.trim(),
      pairs: parsePairLines(examples),
      counterExamples: parsePairLines(counterExamples),
    };
    if (!relation.name) throw new Error("Give the relation a name, such as “is treated by”.");
    if (/[{}]/.test(name + converse)) throw new Error("A name may not hold { or }.");
    const others = () => taught.value.filter((each) => !has([relation], each.name));
    if (has(taught.value, relation.name) && !has([relation], editing.value ?? "")) {
      throw new Error(`You have taught “${relation.name}” already. Edit it, or use another name.`);
    }
    await refuseCodes([relation]);
    const found = await check(relation);
    await setList([...others(), relation]);
    editing.value = relation.name;
    listNews.value = {};
    results.value = found;
  });
}

export function fillForm(relation?: Taught): void {
  form.value = relation
    ? {
        name: relation.name,
        converse: relation.converse,
        examples: pairLines(relation.pairs),
        counterExamples: pairLines(relation.counterExamples),
      }
    : blankForm;
  editing.value = relation?.name;
  results.value = formError.value = undefined;
}

export function edit(relation: Taught): Promise<void> {
  return onForm(async () => {
    fillForm(relation);
    results.value = await check(relation);
  });
}

export function remove(relation: Taught): Promise<void> {
  return onList(async () => {
    const before = taught.value;
    if (results.value?.relation.name === relation.name) results.value = undefined;
    await setList(before.filter((each) => each !== relation));
    return { text: `Removed “${relation.name}”.`, before };
  });
}

export function restore(list: Taught[]): Promise<void> {
  return onList(async () => {
    await setList(list);
    return { text: "Undone." };
  });
}

export function importFile(file: File): Promise<void> {
  return onList(async () => {
    const added = await readTaught(await bytesOf(file));
    await refuseCodes(added);
    const before = taught.value;
    const kept = before.filter(({ name }) => !has(added, name));
    results.value = undefined;
    await setList([...kept, ...added]);
    const replaced = before.length - kept.length;
    const text = `Imported ${added.length} from ${file.name}`;
    return { text: `${text}${replaced > 0 ? `, in place of ${replaced} of yours` : ""}.`, before };
  });
}
