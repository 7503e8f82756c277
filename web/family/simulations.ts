// The paper's seven simulations and two older ones. Their facts are in models/worlds/.

import { paperSettings, type Settings } from "../engine/family/settings.ts";

export interface Published {
  /** The statistic's value, degrees of freedom and bound on p, as the paper prints them. */
  value: number;
  df: string;
  pBelow: number;
}

export interface Comparison {
  /** The unit that the paper found most active. */
  expected: string;
  rivals: Record<string, Published>;
  contrast?: Published;
}

export interface Simulation {
  id: string;
  title: string;
  /** What the world is like and what is asked of it. */
  summary: string;
  file: string;
  settings: Settings;
  comparison?: Comparison;
}

const printed = (value: number, pBelow: number, df = "9"): Published => ({ value, df, pBelow });

const daughterBeats = (rivals: Comparison["rivals"]) => ({ expected: "Solid daughter", rivals });

export const simulations: Simulation[] = [
  {
    id: "1",
    title: "The basic inference",
    summary: "In both families the daughter owns the dog. The Stripes' daughter also walks it.",
    file: "1-basic.csv",
    settings: paperSettings,
    comparison: daughterBeats({ "Stripe daughter": printed(7.75, 0.001) }),
  },
  {
    id: "2",
    title: "One family alone",
    summary: "With no Stripes to learn from, the network has never heard of walking a dog.",
    file: "2-one-family.csv",
    settings: paperSettings,
    comparison: { expected: "Solid dog", rivals: { "Solid daughter": printed(5.61, 0.001) } },
  },
  {
    id: "3",
    title: "The son as owner",
    summary: "The Stripes' son owns and walks their dog. The Solids' daughter owns theirs.",
    file: "3-son-as-owner.csv",
    settings: paperSettings,
    comparison: daughterBeats({
      "Stripe son": printed(2.58, 0.05),
      "Solid son": printed(2.95, 0.05),
      "Solid dog": printed(3.35, 0.01, "18"),
    }),
  },
  {
    id: "4",
    title: "An inexact match",
    summary: "The Stripes have three children and the Solids two, so the trees do not line up.",
    file: "4-inexact-match.csv",
    settings: paperSettings,
    comparison: daughterBeats({ "Stripe son": printed(4.28, 0.01) }),
  },
  {
    id: "5",
    title: "Distributed inputs",
    summary: "Nobody has an input unit of their own. The network sees only what each looks like.",
    file: "5-distributed-inputs.csv",
    settings: paperSettings,
    comparison: daughterBeats({ "Stripe son": printed(6.05, 0.001) }),
  },
  {
    id: "6",
    title: "Non-overlapping outputs",
    summary: "Each family has its own copy of every property, so the two share only relations.",
    file: "6-separate-outputs.csv",
    settings: paperSettings,
    comparison: daughterBeats({ "Stripe son": printed(3.58, 0.01) }),
  },
  {
    id: "7",
    title: "Four families",
    summary: "A son, a mother and a father own and walk three dogs. A daughter owns the fourth.",
    file: "7-four-families.csv",
    settings: paperSettings,
    comparison: {
      ...daughterBeats({
        "Stripe son": printed(7.39, 0.001),
        "Dash mother": printed(7.37, 0.01),
        "Dot father": printed(7.31, 0.001),
      }),
      contrast: printed(42.4, 0.01, "1, 36"),
    },
  },
  {
    id: "hinton",
    title: "Hinton's kinship task",
    summary: "Two families of the same shape and twelve kinship terms, with four facts withheld.",
    file: "kinship.csv",
    settings: paperSettings,
  },
  {
    id: "rumelhart",
    title: "Rumelhart's semantic network",
    summary: "Eight living things. Broad kinds are told apart first, and individuals last.",
    file: "living-things.csv",
    // Small first weights let the subjects start as one.
    settings: { ...paperSettings, representation: 8, rate: 0.02, range: 0.1, epochs: 5000 },
  },
];

export function findSimulation(id: string): Simulation {
  const found = simulations.find((simulation) => simulation.id === id.toLowerCase());
  if (!found)
    throw new Error(`There is no simulation "${id}". Choose 1 to 7, hinton or rumelhart.`);
  return found;
}
