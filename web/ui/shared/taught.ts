// The relations that this browser has been taught. Their examples are kept, and are learned again
// on whichever pack is in use.

import { signal } from "@preact/signals";
import type { Remote } from "comlink";
import type { Engine } from "../../engine/engine.ts";
import type { Taught } from "../../engine/types.ts";
import { parseTaught, writeTaught } from "../../tables/taught.ts";
import { stored, taughtKey } from "./user-data-keys.ts";

export const taught = signal<Taught[]>([]);
/** By name: why the pack in use cannot learn a relation. */
export const unlearned = signal(new Map<string, string | null>());
/** Set while what is stored cannot be read. It is then never written over. */
export const unreadable = signal<string | undefined>(undefined);
/** Set when the last change could not be stored. */
export const unsaved = signal(false);

function load(): void {
  try {
    const json = stored(taughtKey);
    taught.value = json === null ? [] : parseTaught(json);
    unreadable.value = undefined;
  } catch (error) {
    unreadable.value = (error as Error).message;
  }
}

load();
addEventListener("storage", ({ key }) => key === taughtKey && load());

export function saveTaught(relations: Taught[]): void {
  const json = writeTaught(relations);
  taught.value = relations;
  unsaved.value = true;
  if (unreadable.value) return;
  try {
    if (relations.length > 0) localStorage.setItem(taughtKey, json);
    else localStorage.removeItem(taughtKey);
    unsaved.value = false;
  } catch {
    // They last for this visit, and the screen says so.
  }
}

export async function teachAll(engine: Remote<Engine>): Promise<void> {
  const all = taught.peek();
  const problems = await engine.teach(all);
  unlearned.value = new Map(all.map(({ name }, index) => [name, problems[index] ?? null]));
}
