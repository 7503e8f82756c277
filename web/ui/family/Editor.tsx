import { useState } from "preact/hooks";
import { fields, readNumber, type Settings, settingNames } from "../../engine/family/settings.ts";
import { buildWorld } from "../../engine/family/world.ts";
import { UrlTooLong } from "../../formats/url-payload.ts";
import { readWorld, worldBytes, writeWorld } from "../../tables/world.ts";
import { download } from "../shared/download.ts";
import { bytesOf, FileDrop } from "../shared/FileDrop.tsx";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { importTable } from "../shared/table-import/import-table.ts";
import { changeSetup, focusAfter } from "./address.ts";
import { changeWorld, EditUndo } from "./EditUndo.tsx";
import type { Apply } from "./edits.ts";
import { FactList } from "./FactList.tsx";
import { People } from "./People.tsx";
import { factsToUrl, type Setup } from "./world-url.ts";

function Setting({ name, value }: { name: keyof Settings; value: number }) {
  const [error, setError] = useState<unknown>();
  const field = fields[name];
  function change(text: string): void {
    try {
      changeSetup({ [name]: `${readNumber(text, field)}` });
      setError(undefined);
    } catch (thrown) {
      setError(thrown);
    }
  }
  // The field is left to the user while they type: training redraws the page many times a second.
  const shown = (input: HTMLInputElement | null) => {
    if (!input || input.dataset.shown === `${value}`) return;
    input.dataset.shown = input.value = `${value}`;
  };
  return (
    <div class="field">
      <label class="field">
        {field.label}
        <input
          type="number"
          ref={shown}
          min={field.least}
          max={field.most}
          step={field.whole ? 1 : "any"}
          aria-invalid={error !== undefined}
          onChange={({ currentTarget }) => change(currentTarget.value)}
        />
      </label>
      {error !== undefined && <ErrorNotice error={error} />}
    </div>
  );
}

export function Editor({ setup: { world, settings } }: { setup: Setup }) {
  const [error, setError] = useState<unknown>();
  const [said, setSaid] = useState("");
  const apply: Apply = async (what, edit) => {
    setSaid("");
    try {
      const facts = await edit();
      const focus = focusAfter(world, buildWorld(facts));
      changeWorld({ facts: await factsToUrl(facts), ...focus }, what);
      setError(undefined);
      return true;
    } catch (thrown) {
      const advice =
        "The page keeps a world in its address. Run one this large with relata family.";
      setError(thrown instanceof UrlTooLong ? `${thrown.message} ${advice}` : thrown);
      return false;
    }
  };
  // One byte more than the limit is enough for the reader to refuse a file.
  const open = (file: File) =>
    apply(`Imported ${file.name}.`, async () => {
      const bytes = await bytesOf(file.slice(0, worldBytes + 1));
      const imported = await importTable((options) => readWorld(bytes, options), file);
      setSaid(imported.said);
      return imported.result;
    });
  return (
    <section class="card stack family-editor" aria-label="Editor">
      <h2>Change the world or the network</h2>
      <p class="muted">Each change starts training again.</p>
      <div class="stack family-notices">
        {error !== undefined && <ErrorNotice error={error} />}
        {said && error === undefined && <Notice>{said}</Notice>}
        <EditUndo />
      </div>
      <div class="family-grid">
        <FactList world={world} apply={apply} />
        <div class="stack">
          <People world={world} apply={apply} />
          <h3>Network</h3>
          <div class="family-fields">
            {settingNames.map((name) => (
              <Setting key={name} name={name} value={settings[name]} />
            ))}
          </div>
        </div>
      </div>
      <div class="row">
        <FileDrop
          label="Import a world: subject, relation, object"
          accept=".csv,.tsv,.txt,.xlsx"
          onFiles={([file]) => file && open(file)}
        />
        <button
          type="button"
          onClick={() => download("world.csv", writeWorld(world.facts), "text/csv")}
        >
          Export this world
        </button>
      </div>
    </section>
  );
}
