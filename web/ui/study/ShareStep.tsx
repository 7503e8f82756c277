import { strToU8, zipSync } from "fflate";
import { useEffect, useState } from "preact/hooks";
import { UrlTooLong } from "../../formats/url-payload.ts";
import { makeLists } from "../../study/lists.ts";
import { jatosArchive, participantPage, studyPage } from "../../study/package.ts";
import { problemsOf, publish } from "../../study/publish.ts";
import { recruiterQuery } from "../../study/recruiter.ts";
import { type Study, writeStudy } from "../../study/study.ts";
import { planUrl } from "../../study/study-url.ts";
import { versionOf } from "../../study/versions.ts";
import { fileStem } from "../../text/file-name.ts";
import { fetchAsset } from "../shared/assets.ts";
import { download } from "../shared/download.ts";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { isHosted } from "../shared/url.ts";
import { draftState, lacksPassphrase, release } from "./draft.ts";
import { ProblemList, Section } from "./fields.tsx";
import { Passphrase } from "./Passphrase.tsx";

const studyFile = (study: Study): string => `${fileStem(study.title)}.study.json`;

export function saveStudy(): void {
  const study = release();
  download(studyFile(study), writeStudy(study), "application/json");
}

function Link({ study }: { study: Study }) {
  const [state, setState] = useState<{ link?: string; error?: Error; copied?: boolean }>({});
  useEffect(() => {
    // A link that is in sight may be copied.
    publish(release())
      .then((plan) => planUrl(plan, new URL(participantPage, location.href).href))
      .then(
        (link) => setState({ link }),
        (error) => setState({ error }),
      );
  }, [JSON.stringify({ ...study, history: undefined })]);
  const { link, error, copied } = state;
  if (error instanceof UrlTooLong) return <Notice>{error.message} Upload the page instead.</Notice>;
  if (!link) return error ? <ErrorNotice error={error} /> : null;
  const copy = async () => {
    await navigator.clipboard.writeText(link);
    setState({ link, copied: true });
  };
  return (
    <div class="field">
      <label for="study-link">Or share this link, which holds the whole study</label>
      <div class="study-link">
        <input
          id="study-link"
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        {isSecureContext && (
          <button type="button" onClick={copy} aria-live="polite">
            {copied ? "Copied" : "Copy"}
          </button>
        )}
      </div>
      <span class="muted">
        {link.length} characters. If your recruiter refuses a link this long, upload the page.
      </span>
    </div>
  );
}

function Publish({ study }: { study: Study }) {
  const [error, setError] = useState<unknown>();
  const { delivery } = study;
  const stem = fileStem(study.title);
  const button = (
    label: string,
    name: string,
    make: (emptyPage: Uint8Array) => Promise<string | Uint8Array>,
    primary = true,
  ) => (
    <button
      type="button"
      class={primary ? "primary" : ""}
      onClick={() =>
        fetchAsset(participantPage)
          .then(make)
          .then((content) => download(name, content))
          .then(() => setError(undefined), setError)
      }
    >
      {label}
    </button>
  );
  const page = (emptyPage: Uint8Array) => studyPage(release(), emptyPage);

  if (delivery.route === "collect" && !delivery.url) {
    return (
      <>
        <p>Serve the saved study file. Responses arrive in the folder that you name.</p>
        <code class="notice">relata collect {studyFile(study)} --out responses</code>
      </>
    );
  }
  return (
    <>
      {delivery.route === "jatos" ? (
        <>
          <p>
            In JATOS choose Import Study, then give participants a General Multiple study link.
            Importing it again updates the same study.
          </p>
          <p>
            {button("Download for JATOS", `${stem}.jzip`, (emptyPage) =>
              jatosArchive(release(), emptyPage),
            )}
          </p>
        </>
      ) : (
        <>
          <p>
            {delivery.route === "device"
              ? "Open the page on each computer, always from the same place. To collect the answers, choose “For the researcher” at its foot."
              : "One page holds the whole study. Upload it to any static host and share its address."}
          </p>
          <p class="row">
            {button("Download the page", `${stem}.html`, page)}
            {button(
              "As a folder (zip)",
              `${stem}.zip`,
              async (emptyPage) => zipSync({ "index.html": strToU8(await page(emptyPage)) }),
              false,
            )}
          </p>
          {isHosted() && <Link study={study} />}
        </>
      )}
      {Boolean(error) && <ErrorNotice error={error} />}
    </>
  );
}

export function ShareStep({ study }: { study: Study }) {
  if (draftState.value.value?.lock && lacksPassphrase(study)) {
    return (
      <div class="study-narrow">
        <Section title="Type the passphrase again">
          <Passphrase />
        </Section>
      </div>
    );
  }
  const problems = problemsOf(study);
  if (problems.length > 0) {
    return (
      <div class="study-narrow">
        <Section title="Not ready yet">
          <ProblemList problems={problems} />
        </Section>
      </div>
    );
  }
  const { recruiter } = study;
  const query =
    recruiterQuery(recruiter) ||
    (recruiter.kind === "generic" && recruiter.parameter && `${recruiter.parameter}=…`);
  const lists = makeLists(study.items, study.parts).length;
  return (
    <div class="stack study-narrow">
      <Section title="Keep the study file">
        <p>
          It holds your expected answers and categories, which the analysis needs and participants
          must not see. Do not upload it. This is version <code>{versionOf(study)}</code>; the file
          keeps earlier ones too, so save it again after any change.
        </p>
        <p>
          <button type="button" class="primary" onClick={saveStudy}>
            Save the study file
          </button>
        </p>
      </Section>
      <Section title="Give it to participants">
        <Publish study={study} />
        <details open={Boolean(query)}>
          <summary>What to add to the address</summary>
          <dl class="study-params">
            {query && (
              <>
                <dt>?{query}</dt>
                <dd>Passes on the participant’s ID.</dd>
              </>
            )}
            {lists > 1 && (
              <>
                <dt>?list={lists}</dt>
                <dd>Gives everyone that list, to top up one that is short.</dd>
              </>
            )}
            <dt>?test=1</dt>
            <dd>A trial run of your own, marked as a test.</dd>
          </dl>
        </details>
      </Section>
      <p>
        When the answers are in, drop them and the study file into <a href="#/analyse">Analyse</a>.
      </p>
    </div>
  );
}
