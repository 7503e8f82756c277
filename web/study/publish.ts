// From the researcher's study to the participants' plan.

import { makeLists, splitStatements } from "./lists.ts";
import { withAnswersSpread } from "./option-places.ts";
import { addressProblems, type Plan, parsePlan, planFormat } from "./plan.ts";
import { makeLock } from "./seal.ts";
import { blank, missingWord } from "./sentence.ts";
import { itemKey, itemText, parseStudy, questionOf, type Study, type StudyItem } from "./study.ts";
import { kindOf } from "./trials/index.ts";
import { versionOf } from "./versions.ts";
import { defaultWording, wordingKeys } from "./wording.ts";

export const passphraseLength = 8;

/** What is wrong with an item, as a clause. */
export function itemProblem(item: StudyItem): string | undefined {
  const { role, sentence, candidate } = item;
  const kind = kindOf(item);
  if (role === "check" && item.answers.length === 0) return "an attention check needs an answer";
  if (Boolean(kind.complete) !== Boolean(candidate)) {
    return candidate
      ? "it leaves no word to be found"
      : "it needs all its words, with none left out";
  }
  if (sentence && !candidate && item.options.length === 0 && !sentence.includes(blank)) {
    return "its sentence has no blank (___)";
  }
  // No answer is filed under the words of practice or a check, so those may say anything.
  const missing = sentence && role === "test" && missingWord(sentence, item);
  if (missing)
    return `its sentence does not show its word “${missing}”, under which answers are filed`;
  return kind.problem(item);
}

function itemProblems({ items, parts, wording }: Study): string[] {
  const problems = items.some((item) => item.role === "test")
    ? []
    : ["Add at least one test item."];
  const quoted = (item: StudyItem) => `“${itemText(item, wording)}”`;
  const seen = new Set<string>();
  for (const item of items) {
    const shown = itemKey(item);
    const problem = seen.has(shown) ? "it is in the study twice" : itemProblem(item);
    if (problem) problems.push(`${quoted(item)}: ${problem}.`);
    seen.add(shown);
  }
  for (const halves of splitStatements(items)) {
    problems.push(
      `${halves.map(quoted).join(" and ")} give away each other’s answers. Give them the same statement, so that nobody sees both.`,
    );
  }
  try {
    makeLists(items, parts);
  } catch (error) {
    problems.push((error as Error).message);
  }
  return problems;
}

function deliveryProblems(study: Study): string[] {
  const { delivery, recruiter } = study;
  const faults = [
    delivery.route === "datapipe" &&
      !delivery.experiment.trim() &&
      "Enter the DataPipe experiment ID.",
    delivery.route === "device" &&
      delivery.passphrase.trim().length < passphraseLength &&
      `Choose a passphrase of at least ${passphraseLength} characters.`,
    recruiter.kind === "prolific" && !recruiter.code.trim() && "Enter Prolific's completion code.",
    recruiter.kind === "sona" &&
      !/[?&]credit_token=/.test(recruiter.url) &&
      "Paste SONA's client-side completion URL, which holds a credit_token.",
    recruiter.kind === "generic" &&
      ["list", "test", "study"].includes(recruiter.parameter) &&
      `The ID parameter cannot be called "${recruiter.parameter}", which Relata uses itself.`,
  ];
  return [...faults.flatMap((fault) => fault || []), ...addressProblems(study)];
}

/** What stands between a study and its participants. */
export function problemsOf(study: Study): string[] {
  try {
    parseStudy(study);
  } catch (error) {
    return [(error as Error).message];
  }
  const missing = (["analogy", "pair"] as const).flatMap((key) =>
    (defaultWording[key].match(/\{\w\}/g) ?? [])
      .filter((slot) => study.wording[key] && !study.wording[key].includes(slot))
      .map((slot) => `The wording “${study.wording[key]}” needs ${slot}.`),
  );
  return [
    ...(study.title.trim() ? [] : ["Give the study a title."]),
    ...itemProblems(study),
    ...missing,
    ...(study.demographics.every(({ question }) => question.trim())
      ? []
      : ["A demographic question is empty."]),
    ...deliveryProblems(study),
  ];
}

function planWith(study: Study, changes: Partial<Plan>): Plan {
  const own = wordingKeys.filter(
    (key) => (study.wording[key] ?? defaultWording[key]) !== defaultWording[key],
  );
  const questions = study.items.map((item) => questionOf(item, study));
  const lists = makeLists(study.items, study.parts);
  // Parsing drops every field that a plan does not declare, `items` above all.
  return parsePlan({
    ...study,
    ...planFormat,
    studyVersion: versionOf(study),
    wording: Object.fromEntries(own.map((key) => [key, study.wording[key]])),
    questions: withAnswersSpread(questions, study.items, lists),
    lists,
    demographics: study.demographics.map(({ question, options }) => ({
      question,
      options: options.flatMap((option) => option.trim() || []),
    })),
    ...changes,
  });
}

export async function publish(study: Study): Promise<Plan> {
  const problems = problemsOf(study);
  if (problems.length > 0) throw new Error(`The study is not ready.\n${problems.join("\n")}`);
  const { delivery } = study;
  return planWith(study, {
    delivery:
      delivery.route === "device"
        ? { route: "device", lock: await makeLock(delivery.passphrase) }
        : delivery,
  });
}

/** Works before delivery is set up. `list` is counted from 1. */
export function previewPlan(study: Study, list: number): Plan {
  const { delivery } = study;
  const lock = { publicKey: "", salt: "", privateKey: "" };
  return planWith(study, {
    preview: list,
    delivery: delivery.route === "device" ? { route: "device", lock } : delivery,
  });
}
