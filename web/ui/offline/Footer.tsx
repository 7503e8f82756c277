import { useEffect } from "preact/hooks";
import { canSave, hostsSingleFile, type Status, settled, singleFile, status } from "./state.ts";

const offlineCopy = () => import("./offline-copy.ts");

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

function message(now: Status): string {
  if (now.is === "partial") return "";
  if (now.is === "saving") return "Saving for offline use";
  if (now.is === "saved") return "Available offline";
  return `Saving stopped. ${now.cause}${now.older ? " The earlier version still works offline." : ""}`;
}

const actions: Record<Status["is"], string> = {
  partial: "Make available offline",
  saving: "Make available offline",
  saved: "Remove offline copy",
  stopped: "Continue saving",
};

async function remove(): Promise<void> {
  status.value = { is: "partial" };
  // Where the code cannot load or storage is denied, nothing was stored.
  await offlineCopy()
    .then(({ removeCopy }) => removeCopy())
    .catch(console.error);
}

async function act(): Promise<void> {
  const { is } = status.value;
  if (is === "saving") return;
  if (is === "saved") return remove();
  status.value = { is: "saving", done: 0, total: 0 };
  await offlineCopy().then(
    ({ saveEverything }) => saveEverything(),
    () => {
      status.value = { is: "stopped", cause: "The site cannot be reached. Reload the page." };
    },
  );
}

function Saving() {
  const now = status.value;
  useEffect(() => {
    if (settled.value)
      offlineCopy().then(
        ({ start }) => start(),
        () => {},
      );
  }, [settled.value]);
  return (
    <>
      <span role="status" class={`offline-${now.is}`}>
        {message(now)}
      </span>
      {now.is === "saving" && now.total > 0 && (
        <span class="offline-progress">
          <progress aria-label="Saved for offline use" value={now.done} max={now.total} />
          {megabytes(now.done)} of {megabytes(now.total)} MB
        </span>
      )}
      {/* One button throughout, so that it keeps the keyboard's focus. */}
      <button type="button" class="quiet" aria-disabled={now.is === "saving"} onClick={act}>
        {actions[now.is]}
      </button>
      {now.is === "stopped" && !now.older && (
        <button type="button" class="quiet" onClick={remove}>
          Cancel saving
        </button>
      )}
    </>
  );
}

export function Footer() {
  return (
    <footer class="site-footer row muted">
      {import.meta.env.MODE === "single-file" ? (
        <p>This one file holds all of Relata. It needs no network.</p>
      ) : (
        <>
          <p>Relata runs in your browser.</p>
          {canSave && <Saving />}
          {hostsSingleFile.value && (
            <a href={singleFile} download={singleFile}>
              Download as one file
            </a>
          )}
        </>
      )}
    </footer>
  );
}
