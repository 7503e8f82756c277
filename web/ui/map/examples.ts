import type { Systems } from "./state.ts";

export interface Example extends Systems {
  label: string;
}

const listed = (label: string, source: string, target: string): Example => ({
  label,
  source: source.split(", "),
  target: target.split(", "),
  facts: { source: "", target: "" },
});

const stated = (label: string, source: string[], target: string[]): Example => ({
  label,
  source: [],
  target: [],
  facts: { source: source.join("\n"), target: target.join("\n") },
});

/** What the screen opens on. */
export const plumbing = listed(
  "Plumbing and circuits",
  "pump, pipe, water, pressure, plumber",
  "voltage, electricity, battery, wire",
);

export const atom = stated(
  "Solar system and atom",
  [
    "sun attracts planet",
    "sun is more massive than planet",
    "planet orbits sun because sun attracts planet",
    "planet orbits sun because sun is more massive than planet",
    "sun is yellow",
  ],
  ["nucleus pulls electron", "nucleus is heavier than electron", "electron is negative"],
);

export const heat = stated(
  "Water and heat",
  [
    "beaker holds water",
    "pipe joins beaker to vial",
    "pressure is higher in beaker than in vial",
    "water flows from beaker to vial because #3",
    "beaker is wider than vial",
  ],
  [
    "coffee contains heat",
    "spoon connects coffee to ice",
    "temperature is greater in coffee than in ice",
  ],
);

export const tumour = stated(
  "Fortress and tumour",
  [
    "general commands army",
    "army attacks fortress",
    "villages surround fortress",
    "army endangers villages because army is large",
    "general splits army into small groups because army endangers villages",
    "small groups converge on fortress because general splits army into small groups",
  ],
  [
    "doctor controls rays",
    "rays destroy tumour",
    "healthy tissue encloses tumour",
    "rays damage healthy tissue because rays are strong",
  ],
);

export const clotting = stated(
  "Wealth and blood clotting",
  [
    "success brings wealth to family",
    "wealth stays with family because #1",
    "wealth will attract wealth because wealth stays with family",
  ],
  ["injury draws platelets to wound", "platelets cling to wound because #1"],
);

export const crossed = stated(
  "A cross-mapping",
  ["dog chases cat", "cat hides in tree because dog chases cat"],
  ["cat hunts mouse", "mouse shelters in hole because cat hunts mouse"],
);

export const examples = [
  atom,
  heat,
  tumour,
  clotting,
  crossed,
  plumbing,
  listed(
    "The ship of state",
    "ship, captain, crew, storm, mutiny, steering",
    "crisis, governing, coup, president, nation, ministers",
  ),
  listed("Bees and birds", "bee, hive, swarm, nectar, buzz, larva", "flock, seed, bird, nest"),
];
