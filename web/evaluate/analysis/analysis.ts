// One researcher's analysis: the files so far, and what follows from them under given choices.

import { group, groups } from "d3-array";
import type { Predictor } from "../predictor.ts";
import { type Choices, counted, type Summary } from "./choices.ts";
import { countLists, judge, type Verdict } from "./exclusions.ts";
import { type Contents, readInput } from "./inputs.ts";
import { applyMerges, mergeKey, suggestMerges } from "./merges.ts";
import { type Index, indexResponses, type Sources, tally } from "./tally.ts";
import type { AnsweredItem, ResponseFormat } from "./types.ts";

export interface Gathered extends Sources {
  resends: number;
  conflicts: string[];
  index: Index;
}

interface Input {
  name: string;
  contents: Contents;
  /** Of tables of responses, which have no run IDs by which to tell a second copy. */
  bytes?: Uint8Array;
  /** An earlier file with the same bytes, which counts instead. */
  twin?: Input;
}

const usable = ({ name, contents, twin }: Input): Contents =>
  twin ? { problems: [`${name}: It is a copy of ${twin.name}, and is counted once.`] } : contents;

const some = (names: string[]): string =>
  names.slice(0, 10).join(", ") + (names.length > 10 ? ` and ${names.length - 10} more` : "");

function holdings({
  runs,
  studies,
  responses,
  labels,
  merges,
  roster,
  predictors,
}: Contents): string {
  const answers = responses?.reduce((total, { count }) => total + count, 0);
  const parts = [
    runs?.length && counted(runs.length, "run"),
    studies?.length && "saved study",
    answers && counted(answers, "response"),
    labels && counted(labels.length, "item"),
    merges && counted(merges.length, "merge"),
    roster && counted(roster.length, "participant ID"),
    predictors && `predictions of ${predictors.map(({ name }) => name)}`,
  ];
  return parts.filter(Boolean).join(", ") || "nothing usable";
}

export class Analysis {
  #inputs = new Map<number, Input>();
  #nextId = 0;
  #gathered?: Gathered;

  constructor(private readonly format: ResponseFormat) {}

  /** Never throws: a file that cannot be used is listed in the summary's `problems`. */
  async add(name: string, bytes: Uint8Array): Promise<void> {
    const contents = await readInput(name, bytes, this.format);
    const input: Input = { name, contents, bytes: contents.responses && bytes };
    input.twin = this.#twinOf(input);
    this.#inputs.set(this.#nextId++, input);
    this.#gathered = undefined;
  }

  /** Removes one file, by its ID in the summary, or all. */
  remove(id?: number): void {
    if (id === undefined) this.#inputs.clear();
    else this.#inputs.delete(id);
    for (const input of this.#inputs.values()) input.twin = this.#twinOf(input);
    this.#gathered = undefined;
  }

  #twinOf(input: Input): Input | undefined {
    const { bytes } = input;
    if (!bytes) return undefined;
    const first = [...this.#inputs.values()].find(
      ({ bytes: other }) =>
        other?.length === bytes.length && other.every((byte, at) => byte === bytes[at]),
    );
    return first === input ? undefined : first;
  }

  #all<Kind extends keyof Contents>(kind: Kind): NonNullable<Contents[Kind]> {
    const lists = Array.from(this.#inputs.values(), (input) => usable(input)[kind] ?? []);
    return lists.flat() as NonNullable<Contents[Kind]>;
  }

  get outsideModels(): Predictor[] {
    return this.#all("predictors");
  }

  /** Every run once, and every response under its item. */
  gathered(): Gathered {
    if (this.#gathered) return this.#gathered;
    const merged = this.format.mergeRuns(this.#all("runs"));
    const ids = new Set(merged.runs.map(({ id }) => id));
    const sources = {
      ...merged,
      studies: this.#all("studies"),
      labels: this.#all("labels"),
      // An earlier export may be added along with the runs that it was made from.
      responses: this.#all("responses").filter(({ run = "" }) => !ids.has(run)),
    };
    this.#gathered = { ...sources, index: indexResponses(sources, this.format) };
    return this.#gathered;
  }

  #merges(items: AnsweredItem[], choices: Choices, notes: string[]): Summary["merges"] {
    const merges = new Map(
      suggestMerges(items).map((merge) => [
        mergeKey(merge),
        { ...merge, accepted: choices.acceptMerges },
      ]),
    );
    const counts = new Map(
      items.flatMap(({ text: prompt, responses }) =>
        responses.map(({ text: from, count }) => [mergeKey({ prompt, from }), count] as const),
      ),
    );
    const strays: string[] = [];
    const texts = new Map(items.map(({ text }) => [text.normalize("NFKC"), text]));
    for (const written of this.#all("merges")) {
      // A spreadsheet may have changed the prompt's spaces.
      const merge = {
        ...written,
        prompt: texts.get(written.prompt.normalize("NFKC")) ?? written.prompt,
      };
      const key = mergeKey(merge);
      const suggested = merges.get(key);
      const kind = suggested?.to === merge.to ? suggested.kind : "imported";
      merges.set(key, { ...merge, kind, count: counts.get(key) ?? 0 });
      if (merge.accepted && !counts.has(key)) strays.push(`"${merge.from}" in "${merge.prompt}"`);
    }
    if (strays.length > 0) notes.push(`Accepted merges that match no response: ${some(strays)}.`);
    return Array.from(merges, ([key, merge]) => ({
      ...merge,
      accepted: choices.merges[key] ?? merge.accepted,
    }));
  }

  #notes(verdicts: Verdict[], items: AnsweredItem[], choices: Choices): string[] {
    const { runs, conflicts, responses, index } = this.gathered();
    const answers = groups(
      responses.flatMap(({ participant }, at) => (participant ? { participant, at } : [])),
      ({ participant }) => participant,
    );
    const twice = answers.filter(
      ([, own]) => new Set(own.map(({ at }) => index.ofResponse[at])).size < own.length,
    );
    const tables = [...this.#inputs.values()].filter((input) => usable(input).responses);
    const names = new Set(runs.flatMap(({ id, participant }) => [id, participant]));
    const present = new Set([...names, ...answers.map(([name]) => name)]);
    const repeats = verdicts.filter(({ flags, included }) => included && flags.includes("repeat"));
    const listed: [string, string[]][] = [
      [
        "The responses in these tables are added up",
        tables.length > 1 ? tables.map(({ name }) => name) : [],
      ],
      [
        "These participants answer an item twice in a table, and both answers count",
        twice.map(([name]) => name),
      ],
      [
        "These statements have more than two problems, so they have no asymmetry",
        groups(items, ({ statement }) => statement).flatMap(([name, own]) =>
          name && own.length > 2 ? name : [],
        ),
      ],
      ["Copies of these runs disagree, and the fullest is used", conflicts],
      [
        "These participants took part more than once, and each run counts",
        [...new Set(repeats.map(({ participant = "" }) => participant))],
      ],
      [
        "On the recruiter's list, but without a run",
        this.#all("roster").filter((id) => !present.has(id)),
      ],
      [
        "No run has these IDs, so they change nothing",
        [...choices.drop, ...choices.keep].filter((id) => !names.has(id)),
      ],
    ];
    const notes = listed.flatMap(([text, ids]) => (ids.length > 0 ? `${text}: ${some(ids)}.` : []));
    if (
      runs.length > 0 &&
      !items.some((item) => item.answers.length > 0 || item.statement || item.category)
    ) {
      notes.push("Add the saved study file to get expected answers, statements and categories.");
    }
    return notes;
  }

  summarise(choices: Choices): Summary {
    const gathered = this.gathered();
    const runs = judge(gathered.runs, choices);
    const unmerged = tally(
      gathered,
      gathered.index,
      runs.map(({ included }) => included),
    );
    const notes = this.#notes(runs, unmerged, choices);
    const merges = this.#merges(unmerged, choices, notes);
    const accepted = group(
      merges.filter((merge) => merge.accepted),
      ({ prompt }) => prompt,
    );
    return {
      files: Array.from(this.#inputs, ([id, { name, contents }]) => ({
        id,
        name,
        holds: holdings(contents),
      })),
      problems: this.#all("problems"),
      notes,
      simulated:
        gathered.runs.some((run, at) => run.simulated && runs[at]?.included) ||
        gathered.responses.some((response) => response.simulated),
      resends: gathered.resends,
      runs,
      lists: countLists(runs),
      merges,
      items: unmerged.map((item) => applyMerges(item, accepted.get(item.text) ?? [], notes)),
    };
  }
}
