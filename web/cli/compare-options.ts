// The options that `analyse` and `reproduce` share.

import type { Command } from "commander";
import { settingRanges } from "../engine/asking/ranges.ts";
import { defaultSettings } from "../engine/types.ts";
import { numberIn, withPack } from "./ask-options.ts";
import { withForce } from "./output/option.ts";

export interface ComparisonFlags {
  pack?: string;
  models?: string[];
  predictions?: string[];
  questions?: string;
  sigma2: number;
  power: number;
  unfiltered?: boolean;
  force?: boolean;
  json?: boolean;
}

/** Parses a list with commas, which may be given more than once. "none" is the empty list. */
export const wordList = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(",").flatMap((word) => (/^\s*(none)?\s*$/.test(word) ? [] : word.trim())),
];

export function withComparisonOptions(command: Command): Command {
  const { sigma2, power } = defaultSettings;
  return withForce(withPack(command))
    .option("--models <names>", "with commas, or none; by default all that the pack has", wordList)
    .option(
      "--predictions <file>",
      "also compare the outside model in this file; may be repeated",
      (file, earlier: string[] = []) => [...earlier, file],
    )
    .option("--questions <file>", "only write the questions that an outside model must answer")
    .option("--sigma2 <x>", "variance of BART-Gen's prior", numberIn(settingRanges.sigma2), sigma2)
    .option("--power <x>", "power of relation vectors", numberIn(settingRanges.power), power)
    .option("--unfiltered", "let slurs, obscenities and stereotypes be answers")
    .option("--json", "write JSON");
}
