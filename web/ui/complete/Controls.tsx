// The choice of model, and the settings behind a disclosure.

import { useState } from "preact/hooks";
import { settingRanges } from "../../engine/asking/ranges.ts";
import {
  defaultSettings,
  type Lookups,
  lookupChoices,
  type Model,
  type Settings,
} from "../../engine/types.ts";
import { setParams } from "../shared/url.ts";
import { setSettings } from "./state.ts";

interface Props {
  /** Those that the pack has, best first. */
  models: Model[];
  model: Model;
  settings: Settings;
}

const roles: Partial<Record<Model, string>> = { relata: "ours", "bart-gen": "published" };

const lookupLabels: Record<Lookups, string> = {
  all: "WordNet and associations",
  wordnet: "WordNet only",
  none: "None",
};

export function chooseModel(model: Model, models: Model[]): void {
  setParams({ model: model === models[0] ? undefined : model }, true);
}

function NumberField(props: {
  name: "sigma2" | "power";
  label: string;
  hint: string;
  value: number;
}) {
  const { name, label, hint, value } = props;
  // What is typed stays in the field while it is not yet a usable number.
  const [typed, setTyped] = useState<string>();
  return (
    <label class="field">
      {label}
      <input
        type="number"
        step="any"
        required
        {...settingRanges[name]}
        value={typed ?? value}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          if (currentTarget.validity.valid) setSettings({ [name]: currentTarget.valueAsNumber });
        }}
        onBlur={() => setTyped(undefined)}
      />
      <span class="muted complete-hint">{hint}</span>
      <span class="complete-range">
        Give a number from {settingRanges[name].min} to {settingRanges[name].max}.
      </span>
    </label>
  );
}

export function Controls({ models, model, settings }: Props) {
  const [open, setOpen] = useState(false);
  const changed = Object.entries(settings).filter(
    ([name, value]) => value !== defaultSettings[name as keyof Settings],
  ).length;
  const check = (name: "unfiltered" | "includeQuery" | "excludeForms", label: string) => (
    <label class="complete-check">
      <input
        type="checkbox"
        checked={settings[name]}
        onChange={({ currentTarget }) => setSettings({ [name]: currentTarget.checked })}
      />
      {label}
    </label>
  );
  return (
    <>
      <div class="complete-heading">
        <fieldset class="complete-models row">
          <legend class="visually-hidden">Model</legend>
          {models
            .filter((each) => each in roles || each === models[0] || each === model || open)
            .map((each) => (
              <button
                key={each}
                type="button"
                class="chip"
                aria-pressed={each === model}
                onClick={() => chooseModel(each, models)}
              >
                <b>{each}</b> {roles[each]}
              </button>
            ))}
        </fieldset>
        <button
          type="button"
          class="quiet complete-actions"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          Settings{changed > 0 && ` (${changed} changed)`}
        </button>
      </div>
      {open && (
        <section class="card complete-settings" aria-label="Settings">
          <NumberField
            name="sigma2"
            label="Variance σ²"
            hint="How far BART-Gen may move from the cue. The paper uses 50."
            value={settings.sigma2}
          />
          <NumberField
            name="power"
            label="Power"
            hint="How much A : B's strongest relations dominate. The paper uses 5."
            value={settings.power}
          />
          <label class="field">
            Stored links
            <select
              value={settings.lookups}
              onChange={({ currentTarget }) =>
                setSettings({ lookups: currentTarget.value as Lookups })
              }
            >
              {lookupChoices.map((each) => (
                <option key={each} value={each}>
                  {lookupLabels[each]}
                </option>
              ))}
            </select>
            <span class="muted">
              What relata may look up. With none, it must infer every answer.
            </span>
          </label>
          <div class="stack">
            {check("includeQuery", "Let the question's own words be answers")}
            {check("excludeForms", "Leave out other forms of the given word")}
            {check("unfiltered", "Allow slurs and stereotypes (exports record this)")}
            <button
              type="button"
              disabled={changed === 0}
              onClick={() => setSettings(defaultSettings)}
            >
              Reset settings
            </button>
          </div>
        </section>
      )}
    </>
  );
}
