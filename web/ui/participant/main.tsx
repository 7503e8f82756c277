// The participant page. Its plan is written into the page, or comes from the link.

import { render } from "preact";
import { type Plan, parsePlan } from "../../study/plan.ts";
import { finishedParameter, readArrival } from "../../study/recruiter.ts";
import { routeOf, storagePrefixOf } from "../../study/routes/index.ts";
import { type Jatos, jatosRoute } from "../../study/routes/jatos.ts";
import { requireEncryption } from "../../study/seal.ts";
import { browserStore, memoryStore } from "../../study/store.ts";
import { planFromUrl } from "../../study/study-url.ts";
import { within } from "../../study/time.ts";
import { type Setting, Visit } from "../../study/visit.ts";
import { guardDoublePress } from "../shared/double-press.ts";
import { ErrorNotice } from "../shared/Notice.tsx";
import { Panel } from "./Panel.tsx";
import { Participant } from "./Participant.tsx";
import "../shared/theme.css";
import "../shared/parts.css";
import "./question.css";
import "./participant.css";

const rightToLeft = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)(-|$)/i;

async function onJatos(plan: Plan): Promise<Pick<Setting, "arrival" | "route">> {
  const { jatos } = window as { jatos?: Jatos };
  if (!jatos) throw new Error("This study runs only on its JATOS server.");
  await within(60_000, new Promise<void>((resolve) => jatos.onLoad(resolve)));
  const params = new URLSearchParams(jatos.urlQueryParameters);
  const arrival = readArrival(plan.recruiter, plan.lists.length, params);
  return {
    arrival: {
      ...arrival,
      test: arrival.test || jatos.workerType === "Jatos",
      place: `${jatos.studyResultId} ${location.pathname}`,
      finished: params.get(finishedParameter) ?? undefined,
    },
    // A reload now goes through the study's link, and comes back to the completion code.
    route: jatosRoute(jatos, ({ id }) => {
      params.set(finishedParameter, id);
      const link = location.pathname.replace(/\/publix\/.*/, `/publix/${jatos.studyCode}`);
      history.replaceState(null, "", `${link}?${params}`);
    }),
  };
}

function previewSetting(plan: Plan): Setting {
  const pretend = { takeTurn: async () => 0, send: async () => "stored" as const };
  const route = plan.delivery.route === "download" ? undefined : pretend;
  return {
    plan,
    arrival: { list: plan.preview, test: false },
    store: memoryStore(),
    prefix: "",
    route,
  };
}

async function liveSetting(plan: Plan): Promise<Setting> {
  const { delivery } = plan;
  if (delivery.route === "device") requireEncryption();
  if (delivery.route === "collect" && !delivery.url && location.protocol === "file:") {
    throw new Error(
      'This study sends its answers to the server that it came from. Serve it with "relata collect".',
    );
  }
  const stored = { plan, store: browserStore, prefix: storagePrefixOf(plan, location.href) };
  if (delivery.route === "jatos") return { ...stored, ...(await onJatos(plan)) };
  // Some recruiters append their parameters to the very end of a link, after its "#".
  const query = `${location.search}&${location.hash}`.replace(/[?#]/g, "&");
  return {
    ...stored,
    arrival: readArrival(plan.recruiter, plan.lists.length, new URLSearchParams(query)),
    route: routeOf(plan, location.href, browserStore),
  };
}

async function start(main: HTMLElement): Promise<void> {
  try {
    const written = document.getElementById("plan")?.textContent;
    const plan = written ? parsePlan(JSON.parse(written)) : await planFromUrl(location.href);
    if (!written) addEventListener("hashchange", () => location.reload());
    document.title = plan.title || document.title;
    document.documentElement.lang = plan.language;
    document.dir = rightToLeft.test(plan.language) ? "rtl" : "ltr";
    const visit = await Visit.open(plan.preview ? previewSetting(plan) : await liveSetting(plan));
    render(<Participant visit={visit} />, main);
    void visit.sendLeftovers();
  } catch (error) {
    render(
      <Panel title="The study could not be opened">
        <ErrorNotice error={error} onRetry={() => location.reload()} />
      </Panel>,
      main,
    );
  }
}

guardDoublePress(document.body);
void start(document.querySelector("main") as HTMLElement);
