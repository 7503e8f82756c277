// The settings of the kinds of trial that a study uses.

import type { ComponentType } from "preact";
import type { Study } from "../../study/study.ts";
import type { KindSettings as Settings } from "../../study/trials/index.ts";
import { kinds } from "../../study/trials/index.ts";
import { type Scale, scalePoints } from "../../study/trials/rating.ts";
import { longestMs, type Timing } from "../../study/trials/timed.ts";
import { edit } from "./draft.ts";
import { NumberField, Section, SelectField, TextField } from "./fields.tsx";

const scaleTitles = {
  typicality: "Scale for a pair’s typicality",
  similarity: "Scale for two pairs’ similarity",
};

function ScaleFields({ name, scale }: { name: keyof Study["scales"]; scale: Scale }) {
  const { question, labels } = scale;
  const change = (changes: Partial<Scale>, discarding?: string) =>
    edit(
      ({ scales }) => ({ scales: { ...scales, [name]: { ...scales[name], ...changes } } }),
      discarding,
    );
  // The last label stays at the end.
  function resize(points: number): void {
    const inner = Array.from(
      { length: points - 1 },
      (_, place) => labels.slice(0, -1)[place] ?? "",
    );
    const dropsLabels = labels.slice(points - 1, -1).some(Boolean);
    change(
      { labels: [...inner, labels.at(-1) ?? ""] },
      dropsLabels ? "Shortened a scale." : undefined,
    );
  }
  return (
    <Section title={scaleTitles[name]}>
      <TextField label="Question" value={question} onChange={(question) => change({ question })} />
      <div class="study-fields">
        <NumberField label="Points" {...scalePoints} value={labels.length} onChange={resize} />
        {labels.map((label, place) => (
          <TextField
            key={place}
            label={`Label for ${place + 1}`}
            value={label}
            onChange={(text) => change({ labels: labels.with(place, text) })}
          />
        ))}
      </div>
    </Section>
  );
}

function Scales({ study: { items, scales } }: { study: Study }) {
  const used = items
    .filter(({ kind }) => kind === "rating")
    .map(({ prompt }) => (prompt.kind === "relation" ? "typicality" : "similarity"));
  return (
    <>
      {[...new Set(used)].map((name) => (
        <ScaleFields key={name} name={name} scale={scales[name]} />
      ))}
    </>
  );
}

const durations = {
  fixationMs: ["Fixation, in ms", "A + sign before each question."],
  firstPairMs: ["A:B alone, in ms", "With 0, all of it appears at once."],
  deadlineMs: ["Deadline, in ms", "0 means none."],
} as const;

function TimingFields({ study: { timing } }: { study: Study }) {
  const change = (changes: Partial<Timing>) =>
    edit((study) => ({ timing: { ...study.timing, ...changes } }));
  return (
    <Section title="Timed trials">
      <div class="study-fields">
        {(Object.keys(durations) as (keyof typeof durations)[]).map((name) => (
          <NumberField
            key={name}
            label={durations[name][0]}
            hint={durations[name][1]}
            min={0}
            max={longestMs}
            value={timing[name]}
            onChange={(ms) => change({ [name]: ms })}
          />
        ))}
      </div>
      <div class="study-fields">
        {["Left key", "Right key"].map((label, place) => (
          <SelectField
            key={label}
            label={label}
            value={timing.keys[place] ?? ""}
            onChange={(key) => change({ keys: timing.keys.with(place, key) as Timing["keys"] })}
          >
            {[..."abcdefghijklmnopqrstuvwxyz0123456789"].map((key) => (
              <option key={key} value={key} disabled={key === timing.keys[1 - place]}>
                {key.toUpperCase()}
              </option>
            ))}
          </SelectField>
        ))}
      </div>
      <p class="muted">
        The lists change the sides, so that “valid”, and each item’s right option, has each key
        equally often. Three or more options use the keys 1, 2, 3…
      </p>
    </Section>
  );
}

const views: Record<keyof Settings, ComponentType<{ study: Study }>> = {
  scales: Scales,
  timing: TimingFields,
};

export function KindSettings({ study }: { study: Study }) {
  const used = kinds.filter(({ name }) => study.items.some(({ kind }) => kind === name));
  return (
    <>
      {Object.entries(views).map(
        ([name, View]) =>
          used.some(({ settings }) => name in settings) && <View key={name} study={study} />,
      )}
    </>
  );
}
