// The researcher's decisions. They outlast a reload, while the files are never stored.

import { computed, signal } from "@preact/signals";
import {
  type Choices,
  decisionsFormat,
  defaultChoices,
  parseChoices,
  withDecisions,
} from "../../analysis/choices.ts";
import { StoredWork, type WorkFormat } from "../../storage/stored-work.ts";
import { storedSignal } from "../shared/stored-signal.ts";

const format: WorkFormat<Choices> = {
  key: "relata-analysis",
  empty: () => defaultChoices,
  parse: (text) => parseChoices(JSON.parse(text)),
  write: (choices) => JSON.stringify({ ...decisionsFormat, ...choices }),
};

const own = new StoredWork(format);
/** Playing with the example leaves the researcher's own decisions alone. */
const forExample = new StoredWork(format, () => sessionStorage);
const states = [storedSignal(own), storedSignal(forExample)] as const;

export const showsExample = signal(false);
export const work = (): StoredWork<Choices> => (showsExample.value ? forExample : own);
export const stored = computed(() => states[showsExample.value ? 1 : 0].value);
export const choices = computed(() => stored.value.value);

export const isUndecided = (value: Choices): boolean =>
  format.write(value) === format.write(defaultChoices);

/** `discarding` says what may be lost by it, and lets it be undone. */
export const decide = (later: Partial<Choices>, discarding?: string): void =>
  work().update((earlier) => withDecisions(earlier, later), discarding);

export const forget = (): void => work().replace(defaultChoices, "The decisions were cleared.");
