// Files of mapping problems: one JSON object a line, or one JSON document.

import { isRecord } from "../formats/versioned.ts";
import { decodeText } from "./read.ts";

export const mappingFileLimit = 20 * 2 ** 20;

export interface ProblemLine {
  /** "Line 3", or in a JSON list "Problem 3". */
  place: string;
  /** Absent where there is an `error`. What the two lists hold is for the engine to check. */
  fields?: Record<string, unknown> & { source: string[]; target: string[] };
  error?: string;
}

const shape = '{"source": ["sun", "planet"], "target": ["nucleus", "electron"]}';

function parse(text: string): { value: unknown } | { fault: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return { fault: (error as Error).message };
  }
}

function problemAt(place: string, value: unknown): ProblemLine {
  if (isRecord(value) && Array.isArray(value.source) && Array.isArray(value.target)) {
    return { place, fields: value as ProblemLine["fields"] };
  }
  return { place, error: `A problem needs two lists, as in ${shape}.` };
}

/** A faulty line is reported in its place, so that the others can still be mapped. */
export function readMappingProblems(bytes: Uint8Array): ProblemLine[] {
  if (bytes.length > mappingFileLimit) {
    throw new Error(`The file is larger than the limit of ${mappingFileLimit / 2 ** 20} MB.`);
  }
  const text = decodeText(bytes);
  const whole = parse(text);
  const problems =
    "value" in whole
      ? [whole.value].flat().map((value, at) => problemAt(`Problem ${at + 1}`, value))
      : text.split(/\r\n?|\n/).flatMap((line, at) => {
          if (!line.trim()) return [];
          const [place, read] = [`Line ${at + 1}`, parse(line.trim())];
          if ("value" in read) return problemAt(place, read.value);
          return { place, error: `This is not JSON (${read.fault}).` };
        });
  if (problems.length > 0) return problems;
  throw new Error(`The file holds no problems. Write one a line, as in ${shape}.`);
}
