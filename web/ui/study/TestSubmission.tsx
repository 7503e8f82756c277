import { useState } from "preact/hooks";
import { publish } from "../../study/publish.ts";
import { routeOf } from "../../study/routes/index.ts";
import { runFileName, writeRuns } from "../../study/run.ts";
import { simulatedSession } from "../../study/simulate.ts";
import { memoryStore } from "../../study/store.ts";
import type { Study } from "../../study/study.ts";
import { download } from "../shared/download.ts";
import { Notice } from "../shared/Notice.tsx";

/** Sends a simulated run by the participants' own route, and says what came of it. */
async function submit(study: Study): Promise<string> {
  const plan = await publish({ ...study, recruiter: { kind: "none" } });
  const session = simulatedSession(plan);
  const name = runFileName(session.run);
  const route = routeOf(plan, location.href, memoryStore());
  if (!route) {
    download(name, writeRuns([session.run]), "application/json");
    return `Saved ${name}, a file like those that participants will hand in.`;
  }
  await route.send(session);
  return `The receiver accepted ${name}. Check that it is in your storage.`;
}

export function TestSubmission({ study }: { study: Study }) {
  const [result, setResult] = useState<{ tone: "info" | "good" | "bad"; text: string }>();
  const { delivery } = study;
  const { route } = delivery;
  if (route === "device" || route === "jatos" || (route === "collect" && !delivery.url)) {
    return (
      <p class="muted">
        This route works only from the study’s own page. To test it, add <code>?test=1</code> to
        that page’s address: the run is marked as a test and takes no turn in the rotation.
      </p>
    );
  }
  function run(): void {
    setResult({ tone: "info", text: "Sending…" });
    submit(study).then(
      (text) => setResult({ tone: "good", text }),
      (error: Error) => setResult({ tone: "bad", text: error.message }),
    );
  }
  return (
    <>
      <p class="row">
        <button type="button" onClick={run}>
          Send a test submission
        </button>
        <span class="muted">Simulated answers, marked as a test.</span>
      </p>
      {result && <Notice tone={result.tone}>{result.text}</Notice>}
    </>
  );
}
