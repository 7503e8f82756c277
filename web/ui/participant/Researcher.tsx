// Where the researcher collects the runs that the device route has kept.

import { useState } from "preact/hooks";
import { type DeviceContents, openDevice } from "../../study/routes/device.ts";
import { writeRuns } from "../../study/run.ts";
import type { Lock } from "../../study/seal.ts";
import type { Setting } from "../../study/visit.ts";
import { download } from "../shared/download.ts";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { Buttons, Panel } from "./Panel.tsx";

interface Props {
  setting: Setting;
  lock: Lock;
  onDownload(): void;
  onClose(): void;
}

export function Researcher({ setting: { plan, store, prefix }, lock, onDownload, onClose }: Props) {
  const [contents, setContents] = useState<DeviceContents>();
  const [error, setError] = useState<unknown>();
  const [saved, setSaved] = useState(false);
  const close = (
    <button type="button" onClick={onClose}>
      Close
    </button>
  );

  if (!contents) {
    const open = (fields: FormData) =>
      openDevice(store, prefix, lock, String(fields.get("passphrase"))).then((opened) => {
        setError(undefined);
        setContents(opened);
      }, setError);
    return (
      <Panel title="Collect the answers" onSubmit={open}>
        <label class="field">
          Passphrase
          {/* "one-time-code" keeps the browser from offering to remember it for the next person. */}
          <input name="passphrase" type="password" autocomplete="one-time-code" required />
        </label>
        {Boolean(error) && <ErrorNotice error={error} />}
        <Buttons submit="Open">{close}</Buttons>
      </Panel>
    );
  }

  const { runs, locked, problems } = contents;
  const finished = runs.filter((run) => run.status === "finished" && !run.test);
  function save(): void {
    const time = new Date().toISOString().slice(0, 19).replaceAll(":", "");
    download(`${plan.id}-device-${time}.json`, writeRuns(runs), "application/json");
    setSaved(true);
    contents?.noteDownload().then(onDownload, setError);
  }
  function erase(): void {
    if (
      confirm("Erase these runs from this browser? Check first that the downloaded file opens.")
    ) {
      // This page may hold one of the erased runs in memory.
      contents?.erase().then(() => location.reload(), setError);
    }
  }
  return (
    <Panel title={`Runs on this computer: ${runs.length}`} onSubmit={save}>
      <ul>
        {plan.lists.map((_, index) => (
          <li key={index}>
            List {index + 1}: {finished.filter((run) => run.list === index + 1).length} finished
          </li>
        ))}
        <li>Unfinished or tests: {runs.length - finished.length}</li>
      </ul>
      {locked > 0 && <Notice tone="warn">Runs that need an earlier passphrase: {locked}.</Notice>}
      {[...problems, ...(error ? [error] : [])].map((problem, index) => (
        <ErrorNotice key={index} error={problem} />
      ))}
      <Buttons submit={runs.length > 0 ? "Download all" : undefined}>
        {saved && (
          <button type="button" onClick={erase}>
            Erase from this browser
          </button>
        )}
        {close}
      </Buttons>
    </Panel>
  );
}
