import { isShared } from "../../study/plan.ts";
import { completion } from "../../study/recruiter.ts";
import { runFileName, writeRuns } from "../../study/run.ts";
import { download } from "../shared/download.ts";
import { Notice } from "../shared/Notice.tsx";
import { Buttons, Panel, Passage } from "./Panel.tsx";
import type { ScreenProps } from "./Steps.tsx";

function Completion({ visit, session, words }: ScreenProps) {
  const { recruiter, preview } = visit.setting.plan;
  const { code, url } = completion(recruiter, session.run.participant);
  return (
    <>
      <Passage text={words.debrief} />
      {code && (
        <p>
          {words.code} <code class="part-code">{code}</code>
        </p>
      )}
      {url && (
        <p class="row">
          <a class="button primary" href={preview ? undefined : url} target="_top">
            {words.complete}
          </a>
          <span class="muted">{new URL(url).host}</span>
        </p>
      )}
    </>
  );
}

/** The completion code and link appear only after an acknowledgement or a download. */
export function Ending(props: ScreenProps & { onNextParticipant(): void }) {
  const { visit, session, words, onNextParticipant } = props;
  const { run, receipt, downloaded } = session;
  const { plan, route } = visit.setting;
  const failing = !receipt && visit.trouble?.serious;
  const needsFile = !route || failing;
  const safe = Boolean(receipt || downloaded);
  const expired = run.status === "expired";

  function save(): void {
    if (!plan.preview) download(runFileName(run), writeRuns([run]), "application/json");
    void visit.noteDownload();
  }

  if (!safe && !needsFile) {
    return (
      <Panel title={words.saving}>
        <progress aria-label={words.saving} />
      </Panel>
    );
  }
  return (
    <Panel title={expired ? words.expired : words.thanks}>
      {receipt && <Notice tone="good">{words.saved}</Notice>}
      {needsFile && (
        <>
          <Notice tone={failing ? "warn" : "info"}>
            {failing ? words.notSent : words.sendFile}
            {failing && <span class="part-line">{words.keepOpen}</span>}
          </Notice>
          {failing && <Passage text={words.handIn} />}
          {failing && (
            <p class="muted" lang="en">
              {visit.trouble?.message}
            </p>
          )}
          <Buttons>
            <button type="button" class={downloaded ? "" : "primary"} onClick={save}>
              {words.download}
            </button>
            {failing && (
              <button type="button" onClick={() => visit.retryNow()}>
                {words.retry}
              </button>
            )}
          </Buttons>
        </>
      )}
      {safe && !expired && <Completion {...props} />}
      {receipt && !isShared(plan) && (
        <p>
          <button type="button" class="quiet" onClick={save}>
            {words.download}
          </button>
        </p>
      )}
      {safe && (isShared(plan) || run.test) && !plan.preview && (
        <Buttons>
          <button type="button" onClick={onNextParticipant}>
            {words.nextParticipant}
          </button>
        </Buttons>
      )}
    </Panel>
  );
}
