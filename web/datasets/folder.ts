// Data sets are read through this interface, so that the readers need neither Node nor a browser.

import { decodeText } from "../tables/read.ts";

export interface DataFolder {
  read(path: string): Promise<Uint8Array>;
  /** The paths of all files at any depth below `folder`, for `read`. Empty if it does not exist. */
  list(folder: string): Promise<string[]>;
}

/** A data set, or a file of one, that the folder lacks. */
export class MissingData extends Error {
  override name = "MissingData";
}

/** For data that a job can do without. */
export function ifPresent<T>(reading: Promise<T>): Promise<T | undefined> {
  return reading.catch((error) => {
    if (error instanceof MissingData) return undefined;
    throw error;
  });
}

/**
 * The files below `folder` whose paths match, sorted. Searching at any depth lets users unpack an
 * archive without rearranging it. Hidden files are the archiver's, not the authors'.
 */
export async function findFiles(
  data: DataFolder,
  folder: string,
  pattern: RegExp,
): Promise<string[]> {
  const paths = await data.list(folder);
  return paths.filter((path) => pattern.test(path) && !/(^|\/)(\.|__MACOSX)/.test(path)).sort();
}

/** As `findFiles`, but there must be at least one. `what` names them in the message. */
export async function needFiles(
  data: DataFolder,
  folder: string,
  pattern: RegExp,
  what: string,
): Promise<[string, ...string[]]> {
  const [first, ...others] = await findFiles(data, folder, pattern);
  if (!first) throw new MissingData(`${what} is not in ${folder}/`);
  return [first, ...others];
}

/** Parses one file, and puts its path in front of any error. */
export async function parseFile<T>(
  data: DataFolder,
  path: string,
  parse: (bytes: Uint8Array) => T | Promise<T>,
): Promise<T> {
  try {
    return await parse(await data.read(path));
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`, { cause: error });
  }
}

/** Parses each line of a text file that is neither blank nor a `#` comment. */
export function parseLines<T>(
  data: DataFolder,
  path: string,
  parse: (line: string) => T | undefined,
): Promise<T[]> {
  return parseFile(data, path, (bytes) =>
    decodeText(bytes)
      .split(/\r\n?|\n/)
      .flatMap((raw, index) => {
        const line = raw.trim();
        if (!line || line.startsWith("#")) return [];
        const value = parse(line);
        if (value === undefined) throw new Error(`line ${index + 1} is not in the expected form.`);
        return [value];
      }),
  );
}
