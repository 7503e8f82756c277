// The world is in the address, which is this tab's own. So is the list of its changes.

import { StoredWork } from "../../storage/stored-work.ts";
import { storedSignal } from "../shared/stored-signal.ts";
import { Undo } from "../shared/Undo.tsx";
import { changeSetup, param } from "./address.ts";

type WorldParams = Record<"world" | "facts", string | undefined>;

const inAddress = (): WorldParams => ({
  world: param("world") ?? undefined,
  facts: param("facts") ?? undefined,
});

const edits = new StoredWork<WorldParams>(
  { key: "relata-family-world", empty: inAddress, parse: JSON.parse, write: JSON.stringify },
  () => sessionStorage,
);
const state = storedSignal(edits);

/** Changes the world in a step that can be undone. `what` says what happened. */
export function changeWorld(changes: Parameters<typeof changeSetup>[0], what?: string): void {
  edits.update(inAddress);
  changeSetup(changes);
  edits.update(inAddress, what);
}

/** Offers to undo the step that led to this world, however the user came back to it. */
export function EditUndo() {
  const here = JSON.stringify(inAddress());
  return (
    <Undo
      steps={state.value.steps.filter(({ after }) => after === here)}
      onUndo={(step) => {
        edits.update(inAddress);
        edits.undo(step);
        const { world, facts } = edits.state.value;
        changeSetup({ world, facts, test: undefined });
      }}
    />
  );
}
