// Files of mapping problems: one JSON object a line, one JSON document, or a table of facts.

import { isRecord } from "../formats/versioned.ts";
import { readFactTable, type SystemRow, systemsIn } from "./fact-table.ts";
import { decodeText, isZip, NoHeader, type ReadOptions } from "./read.ts";

export const mappingFileLimit = 20 * 2 ** 20;

export interface ProblemLine {
  /** "Line 3", or in a JSON list "Problem 3". */
  place: string;
  /** Absent where there is an `error`. What the fields hold is for the engine to check. */
  fields?: Record<string, unknown>;
  error?: string;
}

const shape = '{"source": ["sun", "planet"], "target": ["nucleus", "electron"]}';

function checkSize({ length }: Uint8Array): void {
  if (length <= mappingFileLimit) return;
  throw new Error(`The file is larger than the limit of ${mappingFileLimit / 2 ** 20} MB.`);
}

function parse(text: string): { value: unknown } | { fault: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return { fault: (error as Error).message };
  }
}

/** A faulty line is reported in its place, so that the others can still be used. */
export function readJsonLines(
  bytes: Uint8Array,
): { place: string; value?: unknown; error?: string }[] {
  checkSize(bytes);
  const text = decodeText(bytes);
  const whole = parse(text);
  if ("value" in whole) {
    return [whole.value].flat().map((value, at) => ({ place: `Problem ${at + 1}`, value }));
  }
  return text.split(/\r\n?|\n/).flatMap((line, at) => {
    if (!line.trim()) return [];
    const [place, read] = [`Line ${at + 1}`, parse(line.trim())];
    return { place, ...("value" in read ? read : { error: `This is not JSON (${read.fault}).` }) };
  });
}

export function readMappingProblems(bytes: Uint8Array): ProblemLine[] {
  const problems = readJsonLines(bytes).map(({ place, value, error }): ProblemLine => {
    if (error) return { place, error };
    const fields = isRecord(value) ? value : {};
    const listed = Array.isArray(fields.source) && Array.isArray(fields.target);
    if (listed || fields.facts !== undefined) return { place, fields };
    return { place, error: `A problem needs "facts", or two lists as in ${shape}.` };
  });
  if (problems.length > 0) return problems;
  throw new Error(`The file holds no problems. Write one a line, as in ${shape}.`);
}

const namesColumns = (cells: string[]): boolean =>
  [/^relation$/i, /^(subject|object)$/i].every((name) => cells.some((cell) => name.test(cell)));

/** The rows of a table of facts, or undefined for any other text. */
async function tableIn(bytes: Uint8Array, options: ReadOptions): Promise<SystemRow[] | undefined> {
  checkSize(bytes);
  const mustBeTable = isZip(bytes) || options.columns;
  return readFactTable(bytes, options).catch((error: unknown) => {
    if (error instanceof NoHeader && !mustBeTable && !namesColumns(error.found)) return undefined;
    throw error;
  });
}

/** One system's facts: a table, or a sentence a line. */
export const readSystem = async (
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<(SystemRow | string)[]> =>
  (await tableIn(bytes, options)) ??
  decodeText(bytes)
    .trimEnd()
    .split(/\r\n?|\n/);

/** Problems in JSON, or the one problem of a table that holds both systems. */
export async function readMappingInput(
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<ProblemLine[]> {
  checkSize(bytes);
  if (!isZip(bytes) && /^\s*([[{]|$)/.test(decodeText(bytes))) return readMappingProblems(bytes);
  const rows = await tableIn(bytes, options);
  if (!rows) {
    if (/^\s*\{/m.test(decodeText(bytes))) return readMappingProblems(bytes);
    throw new Error(
      "This is neither JSON nor a table of subject,relation,object. For sentences, give two files: the source's and the target's.",
    );
  }
  const systems = systemsIn(rows);
  const [source, target] = systems;
  if (systems.length === 2) return [{ place: "The table", fields: { facts: { source, target } } }];
  throw new Error(
    `The table holds ${systems.length === 1 ? "one system" : `${systems.length} systems`}, and two are needed. ` +
      'Give each its own file, or add a column "system" that says "source" or "target".',
  );
}
