// The relations that this browser has been taught. Their examples are kept, and are learned again
// on whichever pack is in use.

import { computed, signal } from "@preact/signals";
import type { Remote } from "comlink";
import type { Engine } from "../../engine/engine.ts";
import type { Taught } from "../../engine/types.ts";
import { StoredWork } from "../../storage/stored-work.ts";
import { parseTaught, writeTaught } from "../../tables/taught.ts";
import { storedSignal } from "./stored-signal.ts";
import { inAnalogies, taughtKey, taughtNames } from "./user-data-keys.ts";

export const taughtWork = new StoredWork<Taught[]>({
  key: taughtKey,
  empty: () => [],
  parse: parseTaught,
  write: (relations) => (relations.length > 0 ? writeTaught(relations) : null),
});

export const taughtState = storedSignal(taughtWork);
export const taught = computed(() => taughtState.value.value);
/** By name: why the pack in use cannot learn a relation. */
export const unlearned = signal(new Map<string, string | null>());

taught.subscribe((all) => {
  taughtNames.value = all;
});

export async function teachAll(engine: Remote<Engine>, all = taught.peek()): Promise<void> {
  const problems = await engine.teach(all, { inAnalogies: inAnalogies.peek() });
  unlearned.value = new Map(all.map(({ name }, index) => [name, problems[index] ?? null]));
}
