import { type ReadonlySignal, signal } from "@preact/signals";
import type { StoredWork, WorkState } from "../../storage/stored-work.ts";

/** The store's state as a signal, for work that lasts as long as the page. */
export function storedSignal<Value>(work: StoredWork<Value>): ReadonlySignal<WorkState<Value>> {
  const state = signal(work.state);
  work.subscribe((next) => {
    state.value = next;
  });
  return state;
}
