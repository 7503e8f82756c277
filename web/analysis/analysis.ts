// One researcher's analysis: the files so far, and what follows from them under given choices.

import { group, some, sum } from "d3-array";
import type { Predictor } from "../predictions/predictor.ts";
import type { Choices } from "./choices.ts";
import { countLists, describeRuns, inclusion, type ListCount, type Verdict } from "./exclusions.ts";
import { allOf, type Gathered, gather, tally } from "./gather.ts";
import { type Condition, measure, type Task } from "./measures.ts";
import { applyMerges, listMerges, type Suggestion, suggestMerges } from "./merges.ts";
import { notesOnChoices, notesOnFiles } from "./notes.ts";
import { isBookkeeping, unzipped, whyLeftOut, withoutExports } from "./reading/bundles.ts";
import { type Contents, holdings, type Input } from "./reading/contents.ts";
import { readInput } from "./reading/inputs.ts";
import type { TableOptions } from "./reading/tables.ts";
import { type AnsweredItem, isTyped, type Question, type Response } from "./types.ts";

export interface Summary {
  /** `read` says how a table was understood, and what of it was not used. `unclear` holds the
 first rows of one whose columns are unknown. */
  files: { id: number; name: string; holds: string; read?: string; unclear?: string[][] }[];
  /** Files, or parts of files, that were skipped. */
  problems: string[];
  /** Whether any of those may have held responses. */
  incomplete: boolean;
  /** What the researcher should know about the data. */
  notes: string[];
  /** True if any counted response is simulated. */
  simulated: boolean;
  resends: number;
  runs: Verdict[];
  lists: ListCount[];
  merges: Suggestion[];
  items: AnsweredItem[];
  conditions: Condition[];
  tasks: Task[];
}

/** Zips within zips are opened this deep: a record, its batch, and a folder that was zipped. */
const deepestZip = 3;

/** What follows from the files whatever is chosen. */
function survey(inputs: Input[]) {
  const gathered = gather(inputs);
  const received = tally(gathered.questions, gathered.responses);
  const alone = new Map(
    received.flatMap((item, at) =>
      isTyped(item) && item.n > 2
        ? [
            [
              gathered.questions[at],
              new Set(item.responses.flatMap(({ text, count }) => (count === 1 ? text : []))),
            ],
          ]
        : [],
    ),
  );
  const isUnshared = ({ item, normalised }: Response) =>
    alone.get(item as Question)?.has(normalised);
  return {
    gathered,
    runs: describeRuns(gathered.runs, gathered.answersOf, isUnshared),
    suggested: suggestMerges(received),
    notes: notesOnFiles(gathered),
  };
}

/** Whether a response counts: by its run's verdict, or without one as its table says. */
export function counter(verdicts: Verdict[]): (response: Response) => boolean {
  const included = new Map<string | undefined, boolean>(
    verdicts.map(({ id, included }) => [id, included]),
  );
  return ({ run, leftOut }) => included.get(run) ?? !leftOut;
}

export class Analysis {
  #inputs: Input[] = [];
  #nextId = 0;
  #surveyed?: ReturnType<typeof survey>;

  /** A zip stands for its files. Never throws: a file that cannot be used is listed in the summary's `problems`. */
  async add(name: string, bytes: Uint8Array, options: TableOptions = {}): Promise<void> {
    if (!isBookkeeping(name, bytes.length))
      await this.#open(name, bytes, { depth: 0, unpacked: 0, options });
  }

  async #open(
    name: string,
    bytes: Uint8Array,
    within: { depth: number; unpacked: number; options: TableOptions },
  ) {
    try {
      const entries = unzipped(bytes, within.unpacked);
      if (!entries) {
        for (const input of await readInput(name, bytes, within.options)) this.#put(...input);
        return;
      }
      if (within.depth === deepestZip)
        throw new Error("It lies too deep within other zips. Add it by itself.");
      within.unpacked += sum(entries.values(), ({ length }) => length);
      const { kept, leftOut } = withoutExports([...entries.keys()]);
      for (const path of leftOut) this.leaveOut(`${name}/${path}`);
      within.depth++;
      for (const path of kept)
        await this.#open(`${name}/${path}`, entries.get(path) as Uint8Array, within);
      within.depth--;
    } catch (error) {
      this.skip(name, (error as Error).message);
    }
  }

  /** Lists a file that could not be read among the problems. */
  skip(name: string, why: string): void {
    this.#put(name, { problems: [`${name}: ${why}`] });
  }

  /** Lists an earlier export that lies among other files. */
  leaveOut(name: string): void {
    this.#put(name, { unused: [`${name}: ${whyLeftOut}`] });
  }

  #put(name: string, contents: Contents): void {
    this.#inputs.push({ id: this.#nextId++, name, contents });
    this.#surveyed = undefined;
  }

  /** Removes one file, by its ID in the summary, or all. */
  remove(id?: number): void {
    this.#inputs = this.#inputs.filter((input) => id !== undefined && input.id !== id);
    this.#surveyed = undefined;
  }

  /**
   * The decisions that the files hold and that were not yet taken from them, for `withDecisions`.
   * Tables of merges come last, because a researcher edits them by hand.
   */
  takeDecisions(): Partial<Choices>[] {
    const all = this.#inputs.flatMap(({ contents }) => contents.decisions?.splice(0) ?? []);
    return [...all.filter(({ rules }) => rules), ...all.filter(({ rules }) => !rules)];
  }

  get outsideModels(): Predictor[] {
    return allOf(this.#inputs, "predictors");
  }

  #survey() {
    this.#surveyed ??= survey(this.#inputs);
    return this.#surveyed;
  }

  gathered(): Gathered {
    return this.#survey().gathered;
  }

  summarise(choices: Choices): Summary {
    const surveyed = this.#survey();
    const { inputs, questions, responses, resends } = surveyed.gathered;
    const isIncluded = inclusion(choices);
    const runs = surveyed.runs.map((run) => ({ ...run, included: isIncluded(run) }));
    const counts = counter(runs);
    const counted = responses.filter((response) => !response.item.role && counts(response));
    const unmerged = tally(questions, counted);
    const notes = [...notesOnChoices(runs, choices), ...surveyed.notes];
    const merges = listMerges(surveyed.suggested, unmerged, choices, notes);
    const accepted = group(
      merges.filter((merge) => merge.accepted),
      ({ prompt }) => prompt,
    );
    const { byItem, conditions, tasks } = measure(counted);
    const problems = allOf(inputs, "problems");
    return {
      files: inputs.map(({ id, name, contents }) => ({
        id,
        name,
        holds: holdings(contents),
        read: contents.read,
        unclear: contents.isUnclear ? contents.start : undefined,
      })),
      problems: [...problems, ...inputs.flatMap(({ contents }) => contents.unused ?? [])],
      incomplete: problems.length > 0,
      simulated: some(counted, ({ simulated }) => Boolean(simulated)),
      items: unmerged.map((item, at) => ({
        ...applyMerges(item, accepted.get(item.text) ?? [], notes),
        ...byItem.get(questions[at] as Question),
      })),
      ...{ notes, resends, runs, lists: countLists(runs), merges, conditions, tasks },
    };
  }
}
