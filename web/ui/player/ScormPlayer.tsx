import { useEffect, useState } from "preact/hooks";
import { progressWork } from "../../puzzle/progress.ts";
import type { ScormApi } from "../../puzzle/scorm/sender.ts";
import { openScorm, type ScormSession } from "../../puzzle/scorm/session.ts";
import { type PuzzleSet, setId } from "../../puzzle/set.ts";
import { StoredWork } from "../../storage/stored-work.ts";
import { Notice } from "../shared/Notice.tsx";
import { Player } from "./Player.tsx";

const retryMs = 10_000;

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
    return error instanceof Error ? error.message : String(error);
  }
}

/** Progress lives in the course site, so students who share a computer do not share it. */
export function ScormPlayer({ set }: { set: PuzzleSet }) {
  const [error, setError] = useState<string>();
  const [session] = useState(() => connect(set, setError));
  useEffect(() => {
    if (typeof session === "string") return;
    addEventListener("pagehide", session.finish);
    // A page that returns from the back-forward cache has finished its session.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }, [session]);
  useEffect(() => {
    if (typeof session === "string" || !error) return;
    const timer = setInterval(session.send, retryMs);
    return () => clearInterval(timer);
  }, [session, error]);

  if (typeof session === "string") {
    return (
      <>
        <Notice tone="warn">
          {session} You can play and save a result file, but your score is not reported.
        </Notice>
        <Player set={set} work={new StoredWork(progressWork(set, setId(set)))} anonymous />
      </>
    );
  }
  return (
    <>
      {!session.counts && <Notice>This is a preview or a review. Nothing is recorded.</Notice>}
      {error && (
        <Notice tone="bad">
          The course site did not take your progress ({error}). This page keeps trying. If this
          message stays, save a result file at the end.{" "}
          <button type="button" onClick={session.send}>
            Try again
          </button>
        </Notice>
      )}
      <Player set={set} work={session.work} student={session.student} />
    </>
  );
}
