// One researcher's analysis: the files so far, and what follows from them under given choices.

import { group } from "d3-array";
import type { Predictor } from "../predictions/predictor.ts";
import { unzipped, whyLeftOut, withoutExports } from "./bundles.ts";
import { type Choices, counted, type Summary } from "./choices.ts";
import { countLists, judge } from "./exclusions.ts";
import { type Contents, readInput, type TableResponse } from "./inputs.ts";
import { applyMerges, mergeKey, suggestMerges } from "./merges.ts";
import { notesOn, some } from "./notes.ts";
import { type Gathered, indexResponses, tally } from "./tally.ts";
import type { AnsweredItem, ResponseFormat } from "./types.ts";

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

  /** A zip stands for its files. Never throws: a file that cannot be used is listed in the summary's `problems`. */
  async add(name: string, bytes: Uint8Array): Promise<void> {
    try {
      const entries = unzipped(bytes);
      if (!entries) return await this.#read(name, bytes);
      const { kept, leftOut } = withoutExports([...entries.keys()]);
      for (const path of leftOut) this.skip(`${name}/${path}`, whyLeftOut);
      for (const path of kept) {
        const inner = `${name}/${path}`;
        if (/\.(jr)?zip$/i.test(path)) this.skip(inner, "It is a zip in a zip. Add it by itself.");
        else await this.#read(inner, entries.get(path) as Uint8Array);
      }
    } catch (error) {
      this.skip(name, (error as Error).message);
    }
  }

  /** Lists a file that is not read among the problems. */
  skip(name: string, why: string): void {
    this.#put({ name, contents: { problems: [`${name}: ${why}`] } });
  }

  async #read(name: string, bytes: Uint8Array): Promise<void> {
    const contents = await readInput(name, bytes, this.format);
    this.#put({ name, contents, bytes: contents.responses && bytes });
  }

  #put(input: Input): void {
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
    const exported = new Set<string>();
    // An earlier export may be added along with the runs that it was made from, or with a later one.
    const isNew = ({ run, trial }: TableResponse): boolean => {
      if (!run) return true;
      const known = ids.has(run) || (trial && exported.has(`${run} ${trial}`));
      exported.add(`${run} ${trial}`);
      return !known;
    };
    const sources = {
      ...merged,
      studies: this.#all("studies").map((study) => ({
        ...study,
        items: this.format.pairStatements(study.items),
      })),
      labels: this.#all("labels"),
      responses: this.#all("responses").filter(isNew),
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

  summarise(choices: Choices): Summary {
    const gathered = this.gathered();
    const runs = judge(gathered.runs, choices);
    const unmerged = tally(
      gathered,
      gathered.index,
      runs.map(({ included }) => included),
    );
    const notes = notesOn({
      gathered,
      verdicts: runs,
      items: unmerged,
      choices,
      tables: [...this.#inputs.values()].flatMap((input) =>
        usable(input).responses ? input.name : [],
      ),
      roster: this.#all("roster"),
    });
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
