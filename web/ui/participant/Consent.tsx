import { useState } from "preact/hooks";
import { destination, keepsUnfinished, type Plan } from "../../study/plan.ts";
import type { Wording } from "../../study/wording.ts";
import { Buttons, Panel, Passage } from "./Panel.tsx";

interface Props {
  plan: Plan;
  words: Wording;
  onAgree(): Promise<void>;
}

/** The host comes from the plan's destination, so no wording can hide or change it. */
function Destination({ plan, words }: Omit<Props, "onAgree">) {
  const { delivery, preview } = plan;
  const ownServer = delivery.route === "jatos" || (delivery.route === "collect" && !delivery.url);
  const address =
    preview && ownServer ? "https://your-server.example" : destination(plan, location.href);
  return (
    <p class="notice">
      {address ? (
        <>
          {words.sentTo} <strong dir="ltr">{new URL(address).host}</strong>
        </>
      ) : delivery.route === "device" ? (
        words.keptHere
      ) : (
        words.keptInFile
      )}
      {keepsUnfinished(plan) && <span class="part-line">{words.keptIfLeft}</span>}
    </p>
  );
}

export function Consent({ plan, words, onAgree }: Props) {
  const [state, setState] = useState<"asking" | "declined" | "starting">("asking");
  if (state === "declined") {
    return (
      <Panel title={words.declined} onSubmit={() => setState("asking")}>
        <Buttons submit={words.back} />
      </Panel>
    );
  }
  function agree(): void {
    if (state === "starting") return;
    setState("starting");
    void onAgree();
  }
  return (
    <Panel title={plan.title} onSubmit={agree}>
      <Passage text={words.consent} />
      <Destination plan={plan} words={words} />
      {state === "starting" ? (
        <progress aria-label={words.continue} />
      ) : (
        <Buttons submit={words.agree}>
          <button type="button" onClick={() => setState("declined")}>
            {words.decline}
          </button>
        </Buttons>
      )}
    </Panel>
  );
}
