export interface Example {
  label: string;
  source: string[];
  target: string[];
  pins?: [source: string, target: string][];
}

/** The screen opens on the first. */
export const examples: [Example, ...Example[]] = [
  {
    label: "Plumbing and circuits",
    source: ["pump", "pipe", "water", "pressure", "plumber"],
    target: ["voltage", "electricity", "battery", "wire"],
  },
  {
    label: "The ship of state",
    source: ["ship", "captain", "crew", "storm", "mutiny", "steering"],
    target: ["crisis", "governing", "coup", "president", "nation", "ministers"],
  },
  {
    label: "Bees and birds",
    source: ["bee", "hive", "swarm", "nectar", "buzz", "larva"],
    target: ["flock", "seed", "bird", "nest"],
  },
  {
    label: "Solar system and atom, with a pin",
    source: ["sun", "planet", "gravity", "orbit"],
    target: ["electron", "electromagnetism", "nucleus"],
    pins: [["sun", "nucleus"]],
  },
];
