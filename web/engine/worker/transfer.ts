import { transferHandlers } from "comlink";
import { type ErrorDetails, type ErrorKind, RelataError } from "../errors.ts";

interface Carried {
  kind: ErrorKind;
  message: string;
  details: ErrorDetails;
}

/** Comlink keeps only an error's message. Both sides call this to keep a RelataError whole. */
export function carryErrors(): void {
  const plain = transferHandlers.get("throw");
  if (!plain) return;
  transferHandlers.set("throw", {
    canHandle: plain.canHandle,
    serialize(thrown: { value: unknown }) {
      if (!(thrown.value instanceof RelataError)) return plain.serialize(thrown);
      const { kind, message, details } = thrown.value;
      return [{ kind, message, details }, []];
    },
    deserialize(carried: Carried | object) {
      if (!("kind" in carried)) return plain.deserialize(carried);
      throw new RelataError(carried.kind, carried.message, carried.details);
    },
  });
}
