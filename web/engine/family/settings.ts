import { RelataError } from "../errors.ts";

export interface Settings {
  representation: number;
  integration: number;
  rate: number;
  range: number;
  epochs: number;
  /** Run i, counting from 0, uses seed + i. */
  seed: number;
}

export interface Field {
  label: string;
  least: number;
  most: number;
  whole: boolean;
}

/** One table drives the address, the form, the command's options and the checks. */
export const fields: Record<keyof Settings, Field> = {
  representation: { label: "Representation units", least: 1, most: 32, whole: true },
  integration: { label: "Integration units", least: 1, most: 64, whole: true },
  rate: { label: "Learning rate", least: 0.00001, most: 1000, whole: false },
  range: { label: "Initial weight range", least: 0, most: 10, whole: false },
  epochs: { label: "Epochs", least: 1, most: 100_000, whole: true },
  seed: { label: "Seed", least: 0, most: 4_000_000_000, whole: true },
};

export const settingNames = Object.keys(fields) as (keyof Settings)[];

/** The paper gives all of these but the range and the seed. */
export const paperSettings: Settings = {
  representation: 6,
  integration: 16,
  rate: 0.005,
  range: 0.5,
  epochs: 10_000,
  seed: 1,
};

export function readNumber(given: string | number, { label, least, most, whole }: Field): number {
  const value = String(given).trim() === "" ? Number.NaN : Number(given);
  if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
  const kind = whole ? "a whole number" : "a number";
  throw new RelataError(
    "input",
    `${label} must be ${kind} from ${least} to ${most}, not "${given}".`,
  );
}

/** `defaults`, changed by whatever `given` returns for each setting. */
export function readSettings(
  given: (name: keyof Settings) => string | number | null | undefined,
  defaults: Settings,
): Settings {
  const settings = { ...defaults };
  for (const name of settingNames) {
    settings[name] = readNumber(given(name) ?? defaults[name], fields[name]);
  }
  return settings;
}

/** The epochs that a chart's axis names, and that a presenter steps through. */
export const landmarks = (epochs: number): number[] => [
  ...new Set([0, 0.01, 0.05, 0.2, 0.5, 1].map((share) => Math.round(share * epochs))),
];

/** The epochs at which training is kept and measured: closest early, when most changes. */
export function schedule(epochs: number): number[] {
  const stride = (at: number) => (at < 100 ? 10 : at < 2000 ? 25 : at < 10_000 ? 100 : 1000);
  const moments: number[] = [];
  for (let at = 0; at < epochs; at += stride(at)) moments.push(at);
  return [...moments, epochs];
}
