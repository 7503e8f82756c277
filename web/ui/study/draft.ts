// The study being built. It is kept in this browser after every change.

import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { StoredWork } from "../../storage/stored-work.ts";
import { passphraseLength } from "../../study/publish.ts";
import { type Lock, lockSchema, makeLock } from "../../study/seal.ts";
import { parseStudy, type Study } from "../../study/study.ts";
import { withVersion } from "../../study/versions.ts";
import { storedSignal } from "../shared/stored-signal.ts";

/** `lock` recognises the passphrase with which the study last left the builder. */
type Draft = Study & { lock?: Lock };

export const draftWork = new StoredWork<Draft | undefined>({
  key: "relata-study-draft",
  empty: () => undefined,
  parse(text) {
    const stored = JSON.parse(text);
    const study = parseStudy(stored);
    // Nothing says whether a draft of format 1 was exported.
    const kept = stored.version === 1 ? withVersion(study) : study;
    return { ...kept, lock: v.parse(v.optional(lockSchema), stored.lock) };
  },
  write: (study) => (study ? JSON.stringify(study) : null),
});
export const draftState = storedSignal(draftWork);

/** By study. Participants may use this same browser, so a passphrase goes when its tab closes. */
const passphraseWork = new StoredWork<Record<string, string>>(
  { key: "relata-study-passphrases", empty: () => ({}), parse: JSON.parse, write: JSON.stringify },
  () => sessionStorage,
);
const passphrases = storedSignal(passphraseWork);

const withPassphrase = (study: Study, passphrase: string): Study =>
  study.delivery.route === "device"
    ? { ...study, delivery: { route: "device", passphrase } }
    : study;

const shown = ({ lock: _, ...study }: Draft): Study =>
  withPassphrase(
    study,
    String(new Map(Object.entries(passphrases.value.value)).get(study.id) ?? ""),
  );

function storable(study: Study, lock?: Lock): Draft {
  const { id, delivery } = study;
  if (delivery.route === "device") {
    passphraseWork.update((all) => ({ ...all, [id]: delivery.passphrase }));
  }
  return { ...withPassphrase(study, ""), lock };
}

export const draft = computed(() => draftState.value.value && shown(draftState.value.value));

const hasDraft = computed(() => Boolean(draft.value));
// Safari otherwise clears a site's storage after a week without a visit.
effect(() => void (hasDraft.value && navigator.storage?.persist().catch(() => {})));

/** Whether the last change threw something away, so that Undo should be in sight. */
export const justDiscarded = signal(false);

/**
 * A function gets the newest draft, which another tab may have changed. `discarding` says what the
 * change throws away, and offers to undo it.
 */
export function edit(
  changes: Partial<Study> | ((study: Study) => Partial<Study>),
  discarding?: string,
): void {
  draftWork.update((stored) => {
    if (!stored) return stored;
    const study = shown(stored);
    const changed = { ...study, ...(typeof changes === "function" ? changes(study) : changes) };
    return storable(changed, stored.lock);
  }, discarding);
  justDiscarded.value = Boolean(discarding);
}

/** Sets the present draft aside, from where it can be brought back. */
export function begin(study: Study): void {
  const old = draft.value;
  draftWork.update(() => storable(study), old && `Closed “${old.title || "Untitled"}”.`, true);
  justDiscarded.value = Boolean(old);
}

export const lacksPassphrase = ({ delivery }: Study): boolean =>
  delivery.route === "device" && delivery.passphrase.trim().length < passphraseLength;

/** Call when the study may reach participants: records its version and passphrase, and gives it. */
export function release(): Study {
  draftWork.update((now) => now && withVersion(now));
  const study = draft.value as Study;
  const { id, delivery } = study;
  if (delivery.route === "device" && !lacksPassphrase(study) && isSecureContext) {
    void makeLock(delivery.passphrase).then((lock) =>
      draftWork.update((now) => (now?.id === id ? { ...now, lock } : now)),
    );
  }
  return study;
}
