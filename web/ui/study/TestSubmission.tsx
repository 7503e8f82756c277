import { useState } from "preact/hooks";
import type { Route } from "../../study/outbox.ts";
import { publish } from "../../study/publish.ts";
import { routeOf } from "../../study/routes/index.ts";
import { runFileName, writeRuns } from "../../study/run.ts";
import { simulatedSession } from "../../study/simulate.ts";
import { memoryStore } from "../../study/store.ts";
import type { Study } from "../../study/study.ts";
import { download } from "../shared/download.ts";
import { Notice } from "../shared/Notice.tsx";

/** Takes one turn for each list, which leaves the rotation where it was. */
async function checkRotation(route: Route, lists: number): Promise<void> {
  const advice = `On DataPipe’s dashboard, turn on condition assignment with ${lists} conditions.`;
  const given = new Set<number>();
  for (let turn = 0; turn < lists; turn++) {
    const number = await route.takeTurn(lists).catch((error: Error) => {
      throw new Error(
        `Lists would be given at random, not in rotation. ${error.message} ${advice}`,
      );
    });
    given.add(number % lists);
  }
  if (given.size < lists) {
    throw new Error(`${lists} turns gave only ${given.size} of the ${lists} lists. ${advice}`);
  }
}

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
  const lists = plan.lists.length;
  if (plan.delivery.route === "datapipe" && lists > 1) await checkRotation(route, lists);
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
