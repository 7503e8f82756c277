import { useEffect, useState } from "preact/hooks";
import { openScorm, type ScormApi, type ScormSession } from "../../puzzle/scorm.ts";
import { type PuzzleSet, setId } from "../../puzzle/set.ts";
import { Notice } from "../shared/Notice.tsx";
import { Player } from "./Player.tsx";
import { browserStore } from "./store.ts";

/** Searches a window and its parents. Those of another origin refuse to be read. */
function apiAbove(from: Window | null): ScormApi | undefined {
  if (!from) return undefined;
  try {
    const { API } = from as Window & { API?: ScormApi };
    if (API) return API;
  } catch {}
  return from.parent === from ? undefined : apiAbove(from.parent);
}

function connect(set: PuzzleSet, onReport: (error?: string) => void): ScormSession | string {
  const api = apiAbove(window) ?? apiAbove(window.opener) ?? apiAbove(window.top?.opener);
  if (!api) return "No course site was found.";
  try {
    return openScorm(api, set, onReport);
  } catch (error) {
    return (error as Error).message;
  }
}

/** Progress lives in the course site alone, so students who share a computer do not share it. */
export function ScormPlayer({ set }: { set: PuzzleSet }) {
  const [error, setError] = useState<string>();
  const [session] = useState(() => connect(set, setError));
  useEffect(() => {
    if (typeof session === "string") return;
    addEventListener("pagehide", session.finish);
    // A page that returns from the back-forward cache has finished its session.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }, [session]);

  if (typeof session === "string") {
    return (
      <>
        <Notice tone="warn">
          {session} You can play and save a result file, but your score is not reported.
        </Notice>
        <Player set={set} store={browserStore(setId(set))} />
      </>
    );
  }
  return (
    <>
      {error && (
        <Notice tone="bad">
          The course site did not take your progress (SCORM error {error}). Each answer tries again.
          If this message stays, save a result file at the end.
        </Notice>
      )}
      <Player set={set} store={session} student={session.student} />
    </>
  );
}
