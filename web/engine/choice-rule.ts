// The choice rule, by which a model's scores become people's answers. See wasm/models/choice_rule.h.

import type { Core } from "./core.ts";

export interface Choice {
  utilities: Float64Array;
  /** How many people gave each of the first candidates. Nobody gave the rest. */
  counts: Float64Array;
  fold: number;
}

export interface ChoiceRule {
  temperature: number;
  lapse: number;
  /** Of the choices that it was fitted to. */
  logLikelihood: number;
}

export interface CrossValidated {
  /** The likeliest with each fold held out in turn, and last with none. */
  rules: ChoiceRule[];
  /** For each choice, by the rule that left out its fold. The log likelihood is per response. */
  heldOut: { probabilities: Float64Array; logLikelihood: number }[];
}

export function crossValidate(core: Core, choices: Choice[], folds: number): CrossValidated {
  const fitted = core.fitChoiceRules(choices, folds);
  const rules = Array.from({ length: folds + 1 }, (_, fold) => {
    const [temperature = 1, lapse = 1, logLikelihood = 0] = fitted.subarray(3 * fold);
    return { temperature, lapse, logLikelihood };
  });
  const heldOut = choices.map((choice) => {
    const { temperature, lapse } = rules[choice.fold] as ChoiceRule;
    const values = core.predictChoice(choice, temperature, lapse);
    return { probabilities: values.subarray(0, -1), logLikelihood: values.at(-1) as number };
  });
  return { rules, heldOut };
}
