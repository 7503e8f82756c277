// Failures in the user's terms.

import { printable } from "./print.ts";

const fileFaults: Record<string, (path: string) => string> = {
  ENOENT: (path) => `${path} does not exist.`,
  EISDIR: (path) => `${path} is a folder, where a file is needed.`,
  EEXIST: (path) => `${path} is a file, where a folder is needed.`,
  ENOTDIR: (path) => `Part of the path ${path} is a file, where a folder is needed.`,
  EACCES: (path) => `You have no permission to use ${path}.`,
  ENOSPC: (path) => `${path} could not be written: the disk is full.`,
  EDQUOT: (path) => `${path} could not be written: your share of the disk is full.`,
  EFBIG: (path) => `${path} could not be written: the system allows no file so large.`,
  EROFS: (path) => `${path} could not be written: the disk is read-only.`,
};

export function failureText(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // Node leaves the path out when it is the reading of a folder that fails.
  const { code = "", path = "The given path", syscall = "" } = error as NodeJS.ErrnoException;
  const fault = syscall === "listen" ? undefined : fileFaults[code];
  return fault ? fault(printable(path)) : error.message;
}
