/** The values that the page and the command line accept for BART-Gen's settings. */
export const settingRanges = {
  sigma2: { min: 0.001, max: 1_000_000 },
  power: { min: 0.1, max: 100 },
};
