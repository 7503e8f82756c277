// Results as the page and the command line export them.

import type { Answer, Reading, Related, Result } from "../types.ts";
import { featureGroups } from "../types.ts";

/** What it takes to get the same result again. */
export function provenance({ model, settings, pack, seed }: Result) {
  const { sigma2, power, unfiltered, includeQuery, excludeForms, lookups } = settings;
  return {
    model,
    sigma2,
    power,
    unfiltered,
    include_query: includeQuery,
    exclude_forms: excludeForms,
    lookups,
    pack,
    seed,
  };
}

/** The best rank among the words asked about: null if none has one, undefined if none was asked. */
export function bestRank({ ranks }: Result): number | null | undefined {
  if (ranks.length === 0) return undefined;
  const found = ranks.flatMap(({ rank }) => rank ?? []);
  return found.length > 0 ? Math.min(...found) : null;
}

/** A sentence for each word that was not found exactly as typed. */
export function readingNotes(readings: Reading[]): string[] {
  const notes = readings.flatMap(({ text, how, entries }) => {
    const quoted = entries.map((entry) => `“${entry}”`).join(" + ");
    if (how === "composed") return `“${text}” has no entry, so it was composed from ${quoted}.`;
    return how === "exact" ? [] : `“${text}” was read as ${quoted}.`;
  });
  return [...new Set(notes)];
}

/** What users should know about a result, as sentences. */
export function notesOf({ readings, notice }: Pick<Result, "readings" | "notice">): string[] {
  return [...readingNotes(readings), ...(notice ? [notice] : [])];
}

/** Whether it is likelier than not that none of the relations holds. */
export const isUnrelated = ({ unrelated }: Related): boolean => unrelated > 0.5;

/** The fields of one line of `--json`. */
export function resultRecord(result: Result) {
  const { model, ...rest } = provenance(result);
  const notes = notesOf(result);
  return {
    model,
    answers: result.answers,
    rank: bestRank(result),
    unknown: result.unknown.length > 0 ? result.unknown : undefined,
    notes: notes.length > 0 ? notes : undefined,
    ...rest,
  };
}

function evidenceFields({ evidence }: Answer): Record<string, string | number | undefined> {
  if (!evidence) return {};
  const weights = featureGroups.map((name) => [
    `evidence_${name}`,
    evidence.groups.find(({ group }) => group === name)?.weight,
  ]);
  return {
    ...Object.fromEntries(weights),
    links: evidence.links.join("|"),
    links_from: evidence.between[0],
  };
}

/** One row for each answer, then one for each named word that is not among them. */
export function answerTable(question: string, results: Result[]) {
  const records = results.flatMap((result) => {
    const listed = result.answers.map((answer, index) => ({
      rank: index + 1,
      answer: answer.text,
      score: answer.score,
      ...(answer.basis && { basis: answer.basis }),
      ...evidenceFields(answer),
    }));
    const named = result.ranks
      .filter(({ rank }) => rank === null || rank > listed.length)
      .map(({ text, rank, score }) => ({ rank, answer: text, score }));
    const notes = notesOf(result).join(" ");
    const rows = [...listed, ...named];
    // With no answer, one row still holds the notes.
    return (rows.length > 0 ? rows : [{}]).map(
      (fields) => new Map(Object.entries({ question, ...fields, ...provenance(result), notes })),
    );
  });
  const columns = [...new Set(records.flatMap((record) => [...record.keys()]))];
  return { columns, rows: records.map((record) => columns.map((name) => record.get(name))) };
}
