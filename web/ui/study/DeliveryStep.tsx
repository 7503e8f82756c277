import { useRef, useState } from "preact/hooks";
import { passphraseLength } from "../../study/publish.ts";
import type { Recruiter } from "../../study/settings.ts";
import type { Study } from "../../study/study.ts";
import { defaultWording } from "../../study/wording.ts";
import { draftState, edit, lacksPassphrase } from "./draft.ts";
import { CheckField, ChoiceCards, Section, TextField } from "./fields.tsx";
import { Passphrase } from "./Passphrase.tsx";
import { TestSubmission } from "./TestSubmission.tsx";

type Delivery = Study["delivery"];

const routes: Record<Delivery["route"], [string, string]> = {
  download: ["A file", "Each participant downloads their answers and hands them in."],
  device: [
    "This device",
    "For a lab or classroom computer. Kept encrypted until you collect them.",
  ],
  datapipe: ["DataPipe", "A free service that passes answers on to your own storage."],
  jatos: ["JATOS", "Your institution’s JATOS server hosts the study and the answers."],
  collect: ["Your own server", "Run “relata collect”, which writes answers to a folder."],
};
const blankRoutes: { [Route in Delivery["route"]]: Delivery & { route: Route } } = {
  download: { route: "download" },
  device: { route: "device", passphrase: "" },
  datapipe: { route: "datapipe", experiment: "" },
  jatos: { route: "jatos" },
  collect: { route: "collect", url: "" },
};

const recruiters: Record<Recruiter["kind"], [string, string]> = {
  none: ["None", "Anonymous: no ID is recorded."],
  prolific: ["Prolific", "Records the Prolific ID and returns with your code."],
  sona: ["SONA", "Records the survey code and grants credit."],
  generic: ["Another", "Any ID, with a completion code or link."],
};
const blankRecruiters: { [Kind in Recruiter["kind"]]: Recruiter & { kind: Kind } } = {
  none: { kind: "none" },
  prolific: { kind: "prolific", code: "" },
  sona: { kind: "sona", url: "" },
  generic: { kind: "generic", parameter: "id", code: "", url: "" },
};

const addressLimit = 2000;

function RouteFields({ study }: { study: Study }) {
  const { delivery } = study;
  const [typing, setTyping] = useState(false);
  switch (delivery.route) {
    case "device":
      if (draftState.value.value?.lock && lacksPassphrase(study) && !typing) return <Passphrase />;
      return (
        <TextField
          label="Passphrase"
          hint={`At least ${passphraseLength} characters. Without it nobody can read the answers, you included. It is kept in the saved study file, and in this browser only until the tab closes. Runs open only with the passphrase of the page that took them.`}
          value={delivery.passphrase}
          onChange={(passphrase) => {
            setTyping(true);
            edit({ delivery: { ...delivery, passphrase } });
          }}
        />
      );
    case "datapipe":
      return (
        <TextField
          label="DataPipe experiment ID"
          hint="On DataPipe’s dashboard, turn on data collection and condition assignment, with as many conditions as you have lists."
          value={delivery.experiment}
          onChange={(experiment) => edit({ delivery: { ...delivery, experiment } })}
        />
      );
    case "collect":
      return (
        <TextField
          label="Receiver’s address"
          hint="Leave it empty if “relata collect” serves the study too."
          placeholder="https://lab.example.edu/relata/"
          limit={addressLimit}
          value={delivery.url}
          onChange={(url) => edit({ delivery: { ...delivery, url: url.trim() } })}
        />
      );
    default:
      return null;
  }
}

function RecruiterFields({ recruiter }: { recruiter: Recruiter }) {
  const bound = (name: "code" | "url" | "parameter", value: string) => ({
    value,
    limit: name === "url" ? addressLimit : undefined,
    onChange: (text: string) =>
      edit({ recruiter: { ...recruiter, [name]: name === "code" ? text : text.trim() } }),
  });
  switch (recruiter.kind) {
    case "none":
      return null;
    case "prolific":
      return <TextField label="Completion code" {...bound("code", recruiter.code)} />;
    case "sona":
      return (
        <TextField
          label="Client-side completion URL"
          hint="From SONA’s study page. Its credit token can be read in the page’s source, so check credits against the responses."
          {...bound("url", recruiter.url)}
        />
      );
    case "generic":
      return (
        <div class="study-fields">
          <TextField
            label="Link parameter for the ID"
            hint="If the link lacks it, participants type their ID."
            {...bound("parameter", recruiter.parameter)}
          />
          <TextField label="Completion code" hint="Optional." {...bound("code", recruiter.code)} />
          <TextField
            label="Completion link"
            hint="Optional. {id} in it becomes the ID."
            {...bound("url", recruiter.url)}
          />
        </div>
      );
  }
}

export function DeliveryStep({ study }: { study: Study }) {
  const { delivery, recruiter } = study;
  // Looking at another choice and coming back loses nothing that was typed.
  const typed = useRef({ ...blankRoutes, ...blankRecruiters }).current;
  Object.assign(typed, { [delivery.route]: delivery, [recruiter.kind]: recruiter });
  return (
    <div class="stack study-narrow">
      <Section title="Where answers go">
        <ChoiceCards
          label="Where answers go"
          choices={routes}
          value={delivery.route}
          onChange={(route) => edit({ delivery: typed[route] })}
        />
        <RouteFields study={study} />
        {!["download", "device"].includes(delivery.route) && (
          <TextField
            label="If delivery fails, participants are told"
            hint="Add an address to which they can send the file."
            rows={2}
            value={study.wording.handIn ?? defaultWording.handIn}
            onChange={(handIn) => edit(({ wording }) => ({ wording: { ...wording, handIn } }))}
          />
        )}
        {!["device", "jatos"].includes(delivery.route) && (
          <CheckField
            label="People take turns at one computer"
            hint="Adds a button for the next participant."
            value={study.sharedComputer}
            onChange={(sharedComputer) => edit({ sharedComputer })}
          />
        )}
        <TestSubmission key={JSON.stringify(delivery)} study={study} />
      </Section>
      <Section title="Recruiter">
        <ChoiceCards
          label="Recruiter"
          choices={recruiters}
          value={recruiter.kind}
          onChange={(kind) => edit({ recruiter: typed[kind] })}
        />
        <RecruiterFields recruiter={recruiter} />
      </Section>
    </div>
  );
}
