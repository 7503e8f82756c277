// Version 1 of studies, plans, runs and sessions named no kind of trial.

import * as v from "valibot";
import { type Format, isRecord } from "../formats/versioned.ts";
import { withKind } from "./trials/index.ts";

/** Reads `schema`'s format, and its version 1, in which the members of `list` lacked their kind. */
export function sinceVersion1<Schema extends v.GenericSchema>(
  schema: Schema,
  { version }: Format,
  list: string,
  migrate = withKind,
) {
  const upgrade = (value: unknown) => {
    if (!isRecord(value) || value.version !== 1) return value;
    const members = value[list];
    return { ...value, version, [list]: Array.isArray(members) ? members.map(migrate) : members };
  };
  return v.pipe(v.unknown(), v.transform(upgrade), schema);
}
