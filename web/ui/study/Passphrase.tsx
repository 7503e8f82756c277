// Asks for the device route's passphrase when this tab does not hold it.

import { useState } from "preact/hooks";
import { passphraseLength } from "../../study/publish.ts";
import { Opener } from "../../study/seal.ts";
import { ErrorNotice } from "../shared/Notice.tsx";
import { draftState, draftWork, edit } from "./draft.ts";
import { TextField } from "./fields.tsx";

export function Passphrase({ onDone }: { onDone?(): void }) {
  const lock = draftState.value.value?.lock;
  const [passphrase, setPassphrase] = useState("");
  const [error, setError] = useState<string>();

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (passphrase.trim().length < passphraseLength) {
      return setError(`A passphrase has at least ${passphraseLength} characters.`);
    }
    if (lock && !(await new Opener(passphrase).key(lock))) {
      return setError("That is not this study’s passphrase.");
    }
    edit({ delivery: { route: "device", passphrase } });
    onDone?.();
  }
  function forget(): void {
    const what = "Forgot the passphrase. Runs collected so far open only with the old one.";
    draftWork.update((now) => now && { ...now, lock: undefined }, what);
    setError(undefined);
  }

  return (
    <form class="stack" onSubmit={submit}>
      <p>
        {lock
          ? "This study already has a passphrase, which this browser does not keep. Type it again, or open the study file that you saved."
          : "The study file must hold the passphrase. If participants have already had the page, type the one that you gave it."}
      </p>
      <TextField label="Passphrase" value={passphrase} onChange={setPassphrase} />
      {error && <ErrorNotice error={error} />}
      <p class="row">
        <button type="submit" class="primary">
          Use this passphrase
        </button>
        {lock && (
          <button type="button" class="quiet" onClick={forget}>
            I have lost it
          </button>
        )}
      </p>
    </form>
  );
}
