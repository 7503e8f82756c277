import type { Study } from "../../study/study.ts";
import { defaultWording, type Wording, wordingKeys } from "../../study/wording.ts";
import { edit } from "./draft.ts";
import { Section, TextField } from "./fields.tsx";

const passages = {
  consent: [
    "Consent",
    "Use the text that your ethics board approved. The page adds where the answers go.",
  ],
  instructions: [
    "Instructions",
    "Shown after consent. Leave it empty to go straight to the questions.",
  ],
  debrief: ["Debrief", "Shown at the end, once the answers are safe."],
} as const;

export function WordingStep({ study }: { study: Study }) {
  const bound = (key: keyof Wording) => ({
    onChange: (value: string) => edit(({ wording }) => ({ wording: { ...wording, [key]: value } })),
  });
  return (
    <div class="stack study-narrow">
      <Section title="What participants read">
        {(Object.keys(passages) as (keyof typeof passages)[]).map((key) => (
          <TextField
            key={key}
            label={passages[key][0]}
            hint={passages[key][1]}
            rows={key === "debrief" ? 3 : 6}
            value={study.wording[key] ?? defaultWording[key]}
            {...bound(key)}
          />
        ))}
      </Section>
      <details class="card">
        <summary>Buttons, messages and language</summary>
        <div class="stack">
          <TextField
            label="Language tag"
            hint="Such as en, de or ar. It sets the screen reader’s voice and the direction of text."
            limit={35}
            value={study.language}
            onChange={(language) => edit({ language })}
          />
          <p class="muted">Type a replacement under any text. Keep the parts in {"{braces}"}.</p>
          {wordingKeys
            .filter((key) => !(key in passages))
            .map((key) => (
              <TextField
                key={key}
                label={defaultWording[key]}
                value={study.wording[key] ?? ""}
                {...bound(key)}
              />
            ))}
        </div>
      </details>
    </div>
  );
}
