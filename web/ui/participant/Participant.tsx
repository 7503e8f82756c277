import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isShared, wordingOf } from "../../study/plan.ts";
import { withoutPerson } from "../../study/recruiter.ts";
import { neverDownloaded } from "../../study/routes/device.ts";
import type { Visit } from "../../study/visit.ts";
import { fill } from "../../study/wording.ts";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { Consent } from "./Consent.tsx";
import { Ending } from "./Ending.tsx";
import { Buttons, Panel } from "./Panel.tsx";
import { Researcher } from "./Researcher.tsx";
import { Steps } from "./Steps.tsx";

/** Draws again when the visit changes. True once another tab has carried the run further. */
function useVisit(visit: Visit): boolean {
  const [, redraw] = useState({});
  const [overtaken, setOvertaken] = useState(false);
  useLayoutEffect(() => {
    const tabs = visit.setting.plan.preview
      ? undefined
      : new BroadcastChannel(`relata ${visit.key}`);
    const running = () => visit.session?.run.status === "unfinished";
    visit.onChange = () => {
      redraw({});
      if (visit.stored) tabs?.postMessage(null);
    };
    // The store already keeps two tabs from answering one question twice; this tells the idle tab.
    tabs?.addEventListener("message", () => running() && visit.stored && setOvertaken(true));
    addEventListener("online", () => visit.retryNow());
    addEventListener("beforeunload", (event) => {
      const { session, setting, stored } = visit;
      const safe = !session || session.receipt || session.downloaded || setting.plan.preview;
      if (!safe && (!stored || !running())) event.preventDefault();
    });
  }, [visit]);
  return overtaken;
}

export function Participant({ visit }: { visit: Visit }) {
  const { session, setting } = visit;
  const { plan, arrival } = setting;
  const words = wordingOf(plan);
  const overtaken = useVisit(visit);
  const running = session?.run.status === "unfinished";
  const [doubtful, setDoubtful] = useState(visit.doubtful);
  const [ready, setReady] = useState(!session);
  const [collecting, setCollecting] = useState(false);
  const [error, setError] = useState<unknown>();

  const [atRisk, setAtRisk] = useState(0);
  const collectable = plan.delivery.route === "device" && !plan.preview && (!running || doubtful);
  const countAtRisk = () =>
    void neverDownloaded(setting.store, setting.prefix).then(setAtRisk, () => {});

  useEffect(() => {
    if (collectable) countAtRisk();
  }, [collectable]);
  useEffect(() => {
    if (!doubtful && !ready) void visit.resume().then(() => setReady(true));
  }, [doubtful, ready, visit]);

  async function nextParticipant(): Promise<void> {
    try {
      await visit.makeWay();
    } catch (failure) {
      if (!session?.receipt && !session?.downloaded) return setError(failure);
    }
    history.replaceState(null, "", withoutPerson(plan.recruiter, location.href));
    location.reload();
  }
  async function agree(): Promise<void> {
    await visit.consent().catch(setError);
    // Asks the browser not to clear this site's storage when the disk runs low.
    if (plan.delivery.route === "device" && !plan.preview) void navigator.storage?.persist();
  }

  function screen() {
    if (collecting && plan.delivery.route === "device") {
      return (
        <Researcher
          setting={setting}
          lock={plan.delivery.lock}
          onDownload={countAtRisk}
          onClose={() => setCollecting(false)}
        />
      );
    }
    if (!session) return <Consent plan={plan} words={words} onAgree={agree} />;
    if (overtaken) {
      return (
        <Panel title={words.otherTab} onSubmit={() => location.reload()}>
          <Buttons submit={words.continueHere} />
        </Panel>
      );
    }
    if (doubtful) {
      return (
        <Panel title={words.unfinished} onSubmit={nextParticipant}>
          <Buttons submit={words.nextParticipant}>
            <button
              type="button"
              onClick={() => {
                setDoubtful(false);
                setReady(false);
              }}
            >
              {words.resume}
            </button>
          </Buttons>
        </Panel>
      );
    }
    if (!ready) return null;
    const props = { visit, session, words };
    return running ? (
      <Steps {...props} />
    ) : (
      <Ending {...props} onNextParticipant={nextParticipant} />
    );
  }

  return (
    <>
      {arrival.test && (
        <Notice>Test run: it is marked as a test and takes no turn in the rotation.</Notice>
      )}
      {Boolean(error) && <ErrorNotice error={error} />}
      {screen()}
      {!visit.stored && !session?.receipt && !session?.downloaded && (
        <Notice tone="warn">{words.noStorage}</Notice>
      )}
      {collectable && (
        <p class="row part-footer">
          {atRisk > 0 && <span class="muted">{fill(words.neverDownloaded, { n: atRisk })}</span>}
          {!collecting && (
            <button type="button" class="quiet" onClick={() => setCollecting(true)}>
              {words.researcher}
            </button>
          )}
        </p>
      )}
      {running && isShared(plan) && !plan.preview && !doubtful && !overtaken && (
        <p class="row part-footer">
          <button type="button" class="quiet" onClick={() => setDoubtful(true)}>
            {words.startAfresh}
          </button>
        </p>
      )}
    </>
  );
}
