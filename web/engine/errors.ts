export type ErrorKind =
  /** The request cannot be answered as it stands. */
  | "input"
  | "unknown-word"
  | "unknown-relation"
  /** A file is missing, cut short or damaged. Asking again fetches it again. */
  | "download"
  | "unsupported"
  | "cancelled";

export interface ErrorDetails {
  /** The word or relation name that was not found. */
  text?: string;
  /** Near spellings of `text`. */
  suggestions?: string[];
}

/** A failure whose message can be shown to users as it is. */
export class RelataError extends Error {
  override name = "RelataError";

  constructor(
    readonly kind: ErrorKind,
    message: string,
    readonly details: ErrorDetails = {},
  ) {
    super(message);
  }
}

/** Code that is imported when it is first needed, so that a first answer need not wait for it. */
export const fetched = <Code>(code: Promise<Code>): Promise<Code> =>
  code.catch(() => {
    throw new RelataError("download", "Part of Relata could not be loaded. Reload the page.");
  });
