// The one way in which commands write files.

import { createHash } from "node:crypto";
import {
  closeSync,
  existsSync,
  lstatSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import * as v from "valibot";
import { printable } from "../print.ts";
import { type Content, replaceFiles, type Spooled, spooled, withLock } from "./folder.ts";

/** Says which command wrote each file of its folder. It names nothing outside the folder. */
export const recordFile = ".relata-output.json";

const recordSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.literal("relata-output"),
    version: v.literal(1),
    files: v.array(
      v.object({
        name: v.pipe(v.string(), v.regex(/^(?!(.*[\\/])?\.\.[\\/])/)),
        command: v.string(),
        /** Of what was written, and of what it replaced, which a killed run leaves in place. */
        hashes: v.array(v.string()),
      }),
    ),
  }),
);
type Entry = v.InferOutput<typeof recordSchema>["files"][number];

export interface Writer {
  /** As users type it. A command replaces only what it wrote itself. */
  command: string;
  /** The files and folders that it reads. */
  inputs: (string | undefined)[];
  force?: boolean;
}

const hashOf = (content: Content) => createHash("sha256").update(content).digest("hex");

function hashOfFile(path: string): string {
  const [hash, file, buffer] = [
    createHash("sha256"),
    openSync(path, "r"),
    Buffer.allocUnsafe(2 ** 16),
  ];
  try {
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer))
      hash.update(buffer.subarray(0, size));
  } finally {
    closeSync(file);
  }
  return hash.digest("hex");
}

const statOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false });

export class Output {
  constructor(
    readonly folder: string,
    private readonly writer: Writer,
  ) {
    if (statOf(folder)?.isDirectory() === false) {
      throw new Error(`${folder} is a file, where a folder is needed.`);
    }
  }

  /** Refuses a name that cannot be written. Call it before long work; `write` checks again. */
  check(names: Iterable<string>): void {
    const record = this.record();
    for (const name of names) this.checkFile(name, record.get(name));
  }

  /**
   * Writes all the files or none. With `stale`, it then deletes this command's other files that the
   * test accepts, unless they were changed or are inputs.
   */
  write(
    files: Iterable<[string, Content | { parts: Iterable<string> }]>,
    stale?: (name: string) => boolean,
  ): Promise<void> {
    const given = new Map(files);
    const contents = new Map<string, Content | Spooled>();
    const { command } = this.writer;
    return withLock(this.folder, async () => {
      const record = this.record();
      for (const [name, each] of given) {
        const content =
          typeof each === "object" && "parts" in each
            ? spooled(this.folder, name, each.parts)
            : each;
        const hash =
          typeof content === "object" && "spool" in content
            ? hashOfFile(content.spool)
            : hashOf(content);
        contents.set(name, content);
        const earlier = this.checkFile(name, record.get(name), hash);
        record.set(name, { name, command, hashes: [hash, ...earlier] });
      }
      const files = [...record.values()];
      const text = JSON.stringify({ format: "relata-output", version: 1, files });
      await replaceFiles(this.folder, [[recordFile, text], ...contents]);

      for (const entry of files) {
        if (entry.command !== command || contents.has(entry.name) || !stale?.(entry.name)) continue;
        const path = join(this.folder, entry.name);
        if (entry.hashes.includes(hashOfFile(path)) && !this.isInput(path, entry)) {
          rmSync(path);
        } else console.error(`Kept ${printable(path)}, which is from an earlier run.`);
      }
    });
  }

  /** The entries whose files are still there. A damaged record vouches for nothing. */
  private record(): Map<string, Entry> {
    const path = join(this.folder, recordFile);
    const read = v.safeParse(recordSchema, existsSync(path) && readFileSync(path, "utf8"));
    const entries = read.success ? read.output.files : [];
    const there = entries.filter(({ name }) => statOf(join(this.folder, name))?.isFile());
    return new Map(there.map((entry) => [entry.name, entry]));
  }

  /** Under any of its names. In a folder that is read, whatever no command wrote is an input. */
  private isInput(path: string, entry?: Entry): boolean {
    const { dev, ino } = statSync(path, { bigint: true });
    return this.writer.inputs.some((input = "") => {
      const stats = statOf(input);
      if (!stats?.isDirectory()) return stats?.dev === dev && stats.ino === ino;
      return !entry && realpathSync(path).startsWith(realpathSync(input) + sep);
    });
  }

  /** Gives the hash of the file that will be replaced, if that is the command's own. */
  private checkFile(name: string, entry?: Entry, newHash?: string): string[] {
    const { command, force } = this.writer;
    const path = join(this.folder, name);
    const stats = statOf(path);
    if (!stats) return [];
    if (stats.isDirectory()) throw new Error(`${path} is a folder, where a file is needed.`);
    if (!stats.isFile()) throw new Error(`${path} is not an ordinary file.`);
    if (this.isInput(path, entry)) {
      throw new Error(`This would overwrite ${path}, which is an input. Write somewhere else.`);
    }
    const hash = hashOfFile(path);
    if (entry?.command === command && entry.hashes.includes(hash)) return [hash];
    if (force || newHash === hash) return [];
    const why = !entry
      ? `was not written by "relata ${command}"`
      : entry.command === command
        ? "has been changed since it was written"
        : `was written by "relata ${printable(entry.command)}"`;
    throw new Error(
      `${path} ${why}, and would be lost. Write somewhere else, or add --force to replace it.`,
    );
  }
}

/** Checks the place of a single file now, and gives the function that writes it. */
export function outputFile(path: string, writer: Writer): (content: Content) => Promise<void> {
  if (path === "-") return async (content) => void process.stdout.write(content);
  const stats = statOf(path);
  // A pipe or a device, such as /dev/stdout, holds nothing that could be lost.
  if (stats?.isFIFO() || stats?.isCharacterDevice()) {
    return async (content) => writeFileSync(path, content);
  }
  const target = stats?.isFile() && lstatSync(path).isSymbolicLink() ? realpathSync(path) : path;
  const output = new Output(dirname(target), writer);
  output.check([basename(target)]);
  return (content) => output.write([[basename(target), content]]);
}
