// Gets values to a course site through its SCORM 1.2 `API` object, whatever the network does.

export interface ScormApi {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
  LMSGetLastError(): string;
}

export type Values = [name: string, value: string][];

/** Some course sites answer with a boolean. */
export const succeeded = (reply: string): boolean => String(reply) === "true";

/** A valid value that differs from `value`, and does no harm if the site keeps it for a while. */
function nudged(name: string, value: string): string {
  const field = name.split(".").at(-1) ?? "";
  if (name.includes(".score.")) return String(value === "100" ? 99.999 : Number(value) + 0.001);
  const others: Record<string, string> = {
    lesson_status: "incomplete",
    exit: "",
    id: `${value}-`,
    type: "performance",
    result: "neutral",
    session_time: value,
  };
  return others[field] ?? `${value} `;
}

/** Returns what sends values, and gives the cause if the site did not take them. It never throws. */
export function sender(api: ScormApi): (values: Values) => string | undefined {
  /** What the site has for certain, and what it was last given. */
  const taken = new Map<string, string>();
  const given = new Map<string, string>();

  function commit(values: Values): string | undefined {
    let failure: string | undefined;
    const fail = () => {
      failure ??= `SCORM error ${api.LMSGetLastError()}`;
    };
    for (const [name, value] of values) {
      taken.delete(name);
      given.set(name, value);
      // A site need not support interactions.
      if (!succeeded(api.LMSSetValue(name, value)) && !name.includes(".interactions.")) fail();
    }
    if (!succeeded(api.LMSCommit(""))) fail();
    return failure;
  }

  return (values) => {
    const due = values.filter(([name, value]) => taken.get(name) !== value);
    // Moodle sends only what changed since its last try, even if that failed. So what was lost
    // is changed in a commit of its own, and then changed back.
    const lost = due.filter(([name, value]) => given.get(name) === value);
    try {
      if (lost.length > 0) commit(lost.map(([name, value]) => [name, nudged(name, value)]));
      const failure = commit(due);
      if (!failure) for (const [name, value] of due) taken.set(name, value);
      return failure;
    } catch (error) {
      return error instanceof Error ? error.message : String(error);
    }
  };
}
