// How participants arrive from a recruiter, and how they are sent back.

import type { Recruiter } from "./settings.ts";

/** What a participant's link says. */
export interface Arrival {
  participant?: string;
  /** Counted from 1. */
  list?: number;
  test: boolean;
  /** On a server that makes a place for each visit's answers: this visit's. */
  place?: string;
  /** The run that this tab finished before it was reloaded into a new place. */
  finished?: string;
}

export const idLength = 100;

function idParameter(recruiter: Recruiter): string | undefined {
  if (recruiter.kind === "generic") return recruiter.parameter;
  return { none: undefined, prolific: "PROLIFIC_PID", sona: "survey_code" }[recruiter.kind];
}

export const finishedParameter = "relata_run";

/** The address for the next person at this computer, which names nobody. */
export function withoutPerson(recruiter: Recruiter, url: string): string {
  const names = [idParameter(recruiter), finishedParameter];
  return url.replace(/(?<=[?&#])([^?&#=]*)=[^?&#]*&?/g, (whole) =>
    names.includes([...new URLSearchParams(whole).keys()][0]) ? "" : whole,
  );
}

/** The query to give the recruiter, with the placeholder that it fills in. */
export function recruiterQuery(recruiter: Recruiter): string {
  const placeholder = {
    none: "",
    prolific: "{{%PROLIFIC_PID%}}",
    sona: "%SURVEY_CODE%",
    generic: "",
  }[recruiter.kind];
  return placeholder && `${idParameter(recruiter)}=${placeholder}`;
}

/** Takes the recruiter's ID, `list` and `test` from a link's parameters, and nothing else. */
export function readArrival(recruiter: Recruiter, lists: number, params: URLSearchParams): Arrival {
  const parameter = idParameter(recruiter);
  // A placeholder that the recruiter did not fill in would make everybody the same person.
  const participant = (parameter ? params.getAll(parameter) : [])
    .map((value) => value.trim().slice(0, idLength))
    .find((value) => value && !/[{}%]/.test(value));
  const asked = params.get("list");
  const list = asked ? Number(asked) : undefined;
  if (list !== undefined && !(Number.isInteger(list) && list >= 1 && list <= lists)) {
    throw new Error(`The link asks for list "${asked}", but the study's lists are 1 to ${lists}.`);
  }
  return { participant, list, test: params.get("test") === "1" };
}

export function completion(
  recruiter: Recruiter,
  participant = "",
): { code?: string; url?: string } {
  switch (recruiter.kind) {
    case "none":
      return {};
    case "prolific": {
      // Researchers paste either the code or Prolific's whole completion link.
      const code = recruiter.code.match(/[?&]cc=([^&\s]+)/)?.[1] ?? recruiter.code.trim();
      return {
        code,
        url: `https://app.prolific.com/submissions/complete?cc=${encodeURIComponent(code)}`,
      };
    }
    case "sona": {
      if (!recruiter.url) return {};
      const url = new URL(recruiter.url);
      url.searchParams.set("survey_code", participant);
      return { url: url.href };
    }
    case "generic": {
      // Not in the host, where an ID could change where the link leads.
      const url = recruiter.url.replace(
        /([^/:][/?#])(.*)/s,
        (_, start: string, rest: string) =>
          start + rest.replaceAll("{id}", encodeURIComponent(participant)),
      );
      return { code: recruiter.code || undefined, url: url || undefined };
    }
  }
}
