// Sorts the files that a researcher brings by what they hold.

import * as v from "valibot";
import { hasFormat, isRecord } from "../../formats/versioned.ts";
import { isPredictions, readPredictions } from "../../predictions/predictions.ts";
import { jsonValues, readResponses } from "../../study/responses.ts";
import { decodeText } from "../../tables/read.ts";
import { decisionsFormat } from "../choices.ts";
import { isSavedRuns } from "./bundles.ts";
import type { Contents } from "./contents.ts";
import { fromDecisions, fromMethod } from "./saved.ts";
import { fromTables, type TableOptions } from "./tables.ts";

const jatosSchema = v.object({
  data: v.array(
    v.object({
      studyResults: v.array(
        v.object({
          id: v.number(),
          workerType: v.optional(v.string()),
          studyState: v.optional(v.string()),
        }),
      ),
    }),
  ),
});

async function fromJson(name: string, bytes: Uint8Array, options: TableOptions): Promise<Contents> {
  const problems: string[] = [];
  const values = [...jsonValues(name, decodeText(bytes), problems)];
  const [first] = values;
  if (hasFormat(first, decisionsFormat)) return fromDecisions(first);
  if (v.is(jatosSchema, first)) {
    const results = first.data.flatMap(({ studyResults }) => studyResults);
    return {
      jatos: results.map(({ id, workerType, studyState = "FINISHED" }) => [
        `${name.replaceAll("\\", "/").replace(/[^/]*$/, "")}study_result_${id}`,
        {
          test: workerType === "Jatos",
          status: studyState === "FINISHED" ? "finished" : "unfinished",
        },
      ]),
    };
  }
  const records = values
    .flatMap((value) => (isRecord(value) && value.trials) || value)
    .filter(isRecord);
  if (records.length === 0 || (isRecord(first) && !first.trials && values.length === 1)) {
    throw new Error(
      "It is JSON, but no response file, saved study, predictions file or list of trials.",
    );
  }
  const [[, contents = {}] = []] = await fromTables(
    name,
    new TextEncoder().encode(JSON.stringify(records)),
    options,
  );
  return { ...contents, problems: [...problems, ...(contents.problems ?? [])] };
}

/** What lies beside data, and holds none. */
const isAside = (name: string): boolean =>
  /(^|[\\/])(readme|licen[cs]e|notes)(\.txt)?$|\.(md|pdf|docx?|html|png|jpe?g|svg|r|rmd|py|ipynb|js|css)$/i.test(
    name,
  );

/** Undefined for a table. */
async function recognise(
  name: string,
  bytes: Uint8Array,
  options: TableOptions,
): Promise<Contents | undefined> {
  if (isAside(name)) return { unused: [`${name}: It is not a file of data.`] };
  if (isPredictions(bytes)) return { predictors: [readPredictions(bytes)] };
  const start = new TextDecoder().decode(bytes.subarray(0, 2 ** 16)).replaceAll("\0", "");
  if (start.startsWith('{"format":"relata-analysis","version":1}'))
    return fromMethod(decodeText(bytes));
  const isJson = /^[\s\uFFFD]*[[{]\s*([[\]{}"]|$)/.test(start);
  if (!isJson && !start.includes("relata_run") && bytes.length > 0) return undefined;
  const stored = await readResponses(name, bytes);
  const isOwn = !isJson || /"relata[-_](run|study)"/.test(start) || stored?.runs.length;
  return stored && isOwn
    ? { ...stored, saved: isSavedRuns(name) }
    : isJson
      ? fromJson(name, bytes, options)
      : undefined;
}

/** One entry, or one for each sheet. Never throws: a file that cannot be used comes back as a problem. */
export async function readInput(
  name: string,
  bytes: Uint8Array,
  options: TableOptions,
): Promise<[name: string, Contents][]> {
  try {
    const contents = await recognise(name, bytes, options);
    return contents ? [[name, contents]] : await fromTables(name, bytes, options);
  } catch (error) {
    return [[name, { problems: [`${name}: ${(error as Error).message}`] }]];
  }
}
