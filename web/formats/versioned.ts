// What every stored format has in common: a name, a version and checked fields.

import * as v from "valibot";

export interface Format {
  format: string;
  version: number;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function hasFormat(value: unknown, { format }: Format): boolean {
  return isRecord(value) && value.format === format;
}

export function refuseNewer(version: unknown, known: Format, what: string): void {
  if (typeof version === "number" && version > known.version) {
    throw new Error(
      `This ${what} was made by a newer Relata (format ${version}; this one reads ${known.version}). Update Relata to open it.`,
    );
  }
}

/** Checks a value against a schema. The error names the first field that is wrong. */
export function parseFields<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  what: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const cause =
    issue.input === undefined ? "is missing" : `is wrong (${issue.message.slice(0, 200)})`;
  throw new Error(`This ${what} cannot be read: "${v.getDotPath(issue) ?? what}" ${cause}.`);
}

export function parseFormat<Schema extends v.GenericSchema>(
  schema: Schema,
  known: Format,
  value: unknown,
  what: string,
): v.InferOutput<Schema> {
  if (!isRecord(value) || !hasFormat(value, known))
    throw new Error(`This is not a Relata ${what}.`);
  refuseNewer(value.version, known, what);
  return parseFields(schema, value, what);
}

export const formatFields = <const Known extends Format>(known: Known) => ({
  format: v.literal<Known["format"]>(known.format),
  version: v.literal<Known["version"]>(known.version),
});

export const text = (limit: number) => v.pipe(v.string(), v.maxLength(limit));
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const line = text(500);
