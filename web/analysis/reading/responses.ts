// A table of responses, long or wide, as a spreadsheet, Qualtrics, Google Forms or jsPsych gives it.

import { groups, mean } from "d3-array";
import { seedOf } from "../../statistics/random.ts";
import type { Run } from "../../study/run.ts";
import type { Row } from "../../tables/read.ts";
import { counted } from "../../tables/reading.ts";
import { ResponseList } from "../response-list.ts";
import type { Heading, Response } from "../types.ts";
import { truthOf } from "./cells.ts";
import { bareRun, type Contents } from "./contents.ts";
import { rowsOfTrial } from "./jspsych.ts";
import { answerOf, itemColumns, longReader, valuesOf } from "./long.ts";
import { namingColumns, type Sheet } from "./sheet.ts";

/** What Qualtrics writes about each response. */
const bookkeeping =
  /^((Start|End|Recorded)Date|Status|Finished|DistributionChannel|IPAddress|Progress|Duration \(in seconds\)|Recipient\w+|ExternalReference|Location\w+|UserLanguage)$/;

function qualtricsState({ cells }: Row): Partial<Run> {
  const isTest = /^(survey (preview|test)|1|2)$/i.test(cells.get("Status") ?? "");
  const started = cells.get("StartDate") ?? "";
  return {
    status: truthOf(cells.get("Finished")) === false ? "unfinished" : "finished",
    // Other forms of date do not sort, and the rows are in order of time as it is.
    startedAt: /^\d{4}-/.test(started) ? started : "",
    ...((isTest || /^(preview|test)$/i.test(cells.get("DistributionChannel") ?? "")) && {
      test: true,
    }),
  };
}

/** An ID that follows from the answers, so that it is the same in a later, longer download. */
function idOf(participant: string | undefined, contents: unknown): string {
  const text = JSON.stringify(contents);
  return `${participant ?? "run"}-${seedOf(text).toString(36)}${seedOf(`${text.length}${text}`).toString(36)}`;
}

/** Collects a table's runs, and puts each response in its own. */
function runsOf({ person, texts, source }: Sheet) {
  const runs = new Map<string, Run>();
  const steps = new Map<string, number>();
  /** `id` is given for a run that is told from every other, and not only by its participant. */
  function place(response: Response<unknown>, row: Row, id?: string, known?: Partial<Run>): void {
    const participant = person && row.cells.get(person);
    const run = id ?? participant;
    if (id) steps.set(id, (steps.get(id) ?? 0) + 1);
    if (run && !runs.has(run) && !response.leftOut) {
      const state = texts && qualtricsState(row);
      runs.set(
        run,
        bareRun(run, { participant, simulated: response.simulated, ...state, ...known }),
      );
    }
    response.run = run;
    if (id) response.step = steps.get(id);
    response.source = id ? undefined : source;
  }
  return { runs, place };
}

function toolOf({ texts, isJsPsych, recoded: { cells } }: Sheet): string {
  const codes = cells > 0 ? `Took ${counted(cells, "cell")} marked -99 as empty. ` : "";
  return texts ? `It is from Qualtrics. ${codes}` : isJsPsych ? "It is from jsPsych. " : "";
}

export function fromWide(sheet: Sheet): Contents {
  const { has, person, texts, source } = sheet;
  const { runs, place } = runsOf(sheet);
  const time = [...has].find((name) => /^time ?stamp$/i.test(name));
  const headings = [...has]
    .filter(
      (name) => ![person, time, "response_id"].includes(name) && !(texts && bookkeeping.test(name)),
    )
    .map((name): Heading => ({ names: [name, texts?.get(name) ?? []].flat() }));
  const known = new Map<string, [string, string]>();
  const named = new ResponseList<Heading>();
  const roster: string[] = [];
  for (const row of sheet.rows) {
    if (row.error) throw new Error(row.error);
    const { cells, line } = row;
    const participant = person && cells.get(person);
    const id = cells.get("response_id") ?? idOf(participant, [time ? "" : source, line, ...cells]);
    if (participant) roster.push(participant);
    for (const item of headings) {
      const [raw, normalised] = answerOf(cells.get(item.names[0] ?? "") ?? "", known);
      const response = { item, raw, normalised, count: 1, run: id, step: 0, source };
      place(response, row, id);
      named.push(response);
    }
  }
  const isMostlyOnce = new Set(roster).size > roster.length / 2;
  const mayBeRoster =
    isMostlyOnce &&
    person &&
    !texts &&
    !time &&
    ![...has].some((name) => /^(response|rating|rt|q\d+)$/i.test(name));
  return {
    runs: [...runs.values()],
    named,
    source,
    read: `${toolOf(sheet)}Each row is a person.`,
    ...(mayBeRoster && { roster }),
  };
}

/** PsychoPy writes seconds. A spreadsheet may write 1250 as "1.250", which cannot be told from them. */
function areSeconds(responses: Iterable<Response<unknown>>): boolean {
  const share = (test: (rt: number) => boolean) =>
    mean(responses, ({ rt }) => rt && Number(test(rt))) ?? 0;
  if (
    Math.min(
      share((rt) => rt < 30 && !Number.isInteger(rt)),
      share((rt) => rt >= 200),
    ) > 0.02
  ) {
    throw new Error(
      'The column "rt" mixes times such as 1.250 and 990. Write milliseconds, with no mark for thousands.',
    );
  }
  return share((rt) => rt < 30) > 0.5;
}

function* inMilliseconds<Item>(responses: ResponseList<Item>): Generator<Response<Item>> {
  for (const response of responses) yield { ...response, rt: response.rt && 1000 * response.rt };
}

export function fromLong(sheet: Sheet): Contents {
  const { name, has, person, texts, source, hasItems, isJsPsych } = sheet;
  if (isJsPsych && has.has("responses")) has.add("response");
  const isExport = has.has("normalised") && has.has("included");
  const trials = isJsPsych ? [...sheet.rows].flatMap(rowsOfTrial) : undefined;
  const ids = trials && jsPsychRuns(trials, person);
  // DataPipe gives this name to the trials of someone who left midway.
  const status = /\.partial\.json$/i.test(name) ? "unfinished" : "finished";
  // Among instructions and other trials, only some rows are about an item.
  const isItem = ({ cells }: Row) =>
    hasItems && (!isJsPsych || cells.has("a") || cells.has("relation"));
  const known = new Map<string, [string, string]>();
  const read = longReader(has, trials?.filter(isItem) ?? sheet.head, known);

  const headings = new Map<string, Heading>();
  function readNamed(row: Row): Response<Heading> | undefined {
    const names = namingColumns.flatMap((each) => row.cells.get(each) ?? []);
    const heading = headings.get(names.join("\n")) ?? { names };
    headings.set(names.join("\n"), heading);
    return names.length > 0 ? valuesOf(row, has, heading, known) : undefined;
  }

  const { runs, place } = runsOf(sheet);
  let [responses, named] = [new ResponseList(), new ResponseList<Heading>()];
  let [unused, bare] = [0, 0];
  for (const row of trials ?? sheet.rows) {
    const { cells } = row;
    if (row.error) throw new Error(row.error);
    // Such as a total, or a row of units. With a response, the lack of a question is an error.
    if (
      isItem(row) &&
      has.has("response") &&
      !cells.has("response") &&
      !itemColumns.some((name) => cells.has(name))
    ) {
      bare++;
      continue;
    }
    const response = isItem(row) ? read(row) : readNamed(row);
    const role = cells.get("role");
    if (!response || (role && !/^test$/i.test(role)) || (response.leftOut && !isExport)) {
      unused++;
      continue;
    }
    if (isExport) {
      place(response, row, cells.get("run"));
      response.step = Number(cells.get("trial")) || undefined;
      response.source = cells.get("source");
    } else if (ids) place(response, row, ids.get(row), { assignedBy: "jspsych", status });
    else place(response, row, texts && cells.get("response_id"));
    if ("names" in response.item) named.push(response as Response<Heading>);
    else responses.push(response as Response);
  }

  const timed = responses.length > 0 ? responses : named;
  const inSeconds = !isExport && has.has("rt") && areSeconds(timed);
  if (inSeconds && timed === responses) responses = ResponseList.from(inMilliseconds(responses));
  else if (inSeconds) named = ResponseList.from(inMilliseconds(named));
  const notes = [
    unused > 0 &&
      `Left out ${counted(unused, "row")} of practice, checks or other trials, or marked as not included.`,
    bare > 0 && `Left out ${counted(bare, "row")} with neither a question nor a response.`,
    inSeconds && "Times were read as seconds, as most are under 30.",
  ];
  return {
    ...{ runs: [...runs.values()], source, saved: isExport },
    read: `${toolOf(sheet)}${notes.filter(Boolean).join(" ")}`.trim() || undefined,
    // A row of an export that was marked by hand stays out; a whole run can be let in again.
    responses: isExport
      ? responses.filter(({ leftOut, run = "" }) => !(leftOut && runs.has(run)))
      : responses,
    ...((named.length > 0 || (isJsPsych && responses.length === 0)) && { named }),
  };
}

/** Each row's run. A person's second run shows by a trial that they have had in that place before. */
function jsPsychRuns(rows: Row[], person = ""): Map<Row, string> {
  const seen = new Map<string, number>();
  const runs = groups(rows, ({ cells }) => {
    const participant = cells.get(person);
    const words = participant ? [...itemColumns, ...namingColumns] : ["question"];
    const trial = [person, "trial_index", ...words].map((name) => cells.get(name)).join("\n");
    seen.set(trial, (seen.get(trial) ?? 0) + 1);
    return `${participant}\n${seen.get(trial)}`;
  });
  return new Map(
    runs.flatMap(([key, own]) => {
      const id = idOf(own[0]?.cells.get(person), [key, own.map(({ cells }) => [...cells])]);
      return own.map((row) => [row, id] as const);
    }),
  );
}
