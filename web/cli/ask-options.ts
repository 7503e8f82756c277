// The options that `complete`, `analogy` and `batch` share.

import { type Command, InvalidArgumentError, Option } from "commander";
import { settingRanges } from "../engine/asking/ranges.ts";
import { type AskOptions, defaultSettings, lookupChoices, models } from "../engine/types.ts";

export interface AskFlags extends AskOptions {
  pack?: string;
  json?: boolean;
  csv?: boolean;
}

/** A parser for an option that takes a number from `min` to `max`. */
export function numberIn({ min, max }: { min: number; max: number }, whole = false) {
  return (text: string): number => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${whole ? "whole " : ""}number from ${min} to ${max}.`);
  };
}

export function withPack(command: Command): Command {
  return command.option("--pack <dir>", "use this pack instead of the shipped one");
}

export const lookupsOption = (): Option =>
  new Option("--lookups <links>", "the stored links that relata may use").choices(lookupChoices);

export function withAskOptions(command: Command): Command {
  const { sigma2, power } = defaultSettings;
  return withPack(command)
    .addOption(
      new Option("--model <name>", "by default the best that the pack has").choices(models),
    )
    .option("--top <k>", "how many answers", numberIn({ min: 1, max: 1_000_000 }, true), 10)
    .option("--sigma2 <x>", "variance of BART-Gen's prior", numberIn(settingRanges.sigma2), sigma2)
    .option("--power <x>", "power of relation vectors", numberIn(settingRanges.power), power)
    .option("--unfiltered", "let slurs, obscenities and stereotypes be answers")
    .option("--include-query", "let the question's own words be answers")
    .option("--exclude-forms", "leave the cue's own forms out of the answers")
    .addOption(lookupsOption())
    .option("--explain", "add what spoke for each of relata's answers")
    .option("--json", "write JSON, one line for each question")
    .addOption(new Option("--csv", "write CSV").conflicts("json"));
}
