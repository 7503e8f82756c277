import type { World } from "../../engine/family/world.ts";
import { address, setParams } from "../shared/url.ts";
import { setupParams, urlVersion } from "./world-url.ts";

type Changes = Record<string, string | undefined>;

/** The paper averages over this many runs, and the lab always trains them side by side. */
export const runCount = 10;

export const param = (name: string): string | null => address.value.params.get(name);

export function update(changes: Changes, push = false): void {
  setParams({ v: `${urlVersion}`, ...changes }, push);
}

/** Changes what is trained, as a step that the Back button undoes. */
export function changeSetup(changes: Changes): void {
  update({ epoch: undefined, results: undefined, ...changes }, true);
}

/** Changes that clear every setting, edit and question. */
export const cleared: Changes = Object.fromEntries(
  [...setupParams, "subject", "relation", "test", "run"]
    .filter((name) => name !== "v")
    .map((name) => [name, undefined]),
);

/** What the user is looking at. Values that the world lacks give way to the defaults. */
export interface Focus {
  /** The withheld fact whose curves are drawn. */
  question: number;
  subject: number;
  relation: number;
  /** Null shows the mean of all runs where that has a meaning, and the first run elsewhere. */
  run: number | null;
}

export function readFocus(world: World): Focus {
  const counted = (name: string, count: number) => {
    const index = Number(param(name)) - 1;
    return Number.isInteger(index) && index >= 0 && index < count ? index : null;
  };
  const named = (name: string, names: string[], otherwise = 0) => {
    const index = names.indexOf(param(name) ?? "");
    return index < 0 ? otherwise : index;
  };
  const question = counted("test", world.questions.length) ?? 0;
  return {
    question,
    subject: named("subject", world.subjects, world.questions[question]?.subject),
    relation: named("relation", world.relations, world.questions[question]?.relation),
    run: counted("run", runCount),
  };
}

const questionNames = ({ questions, subjects, relations, objects }: World): string[] =>
  questions.map(({ subject, relation, answers }) =>
    JSON.stringify([subjects[subject], relations[relation], objects[answers[0] as number]]),
  );

/** Changes that show the fact that an edit withheld, or else stay on the one that is shown. */
export function focusAfter(before: World, after: World): Changes {
  const [old, now] = [questionNames(before), questionNames(after)];
  const added = now.findIndex((name) => !old.includes(name));
  if (added >= 0) return { test: `${added + 1}`, subject: undefined, relation: undefined };
  const kept = now.indexOf(old[readFocus(before).question] ?? "");
  return { test: kept > 0 ? `${kept + 1}` : undefined };
}
