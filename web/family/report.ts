// The paper's statistics over a set of runs.

import tDistribution from "@stdlib/stats-base-dists-t-cdf";
import type { Frame } from "../engine/family/lab.ts";
import type { World } from "../engine/family/world.ts";
import { activationsOf, answerNames, mean, replyOf, standardError } from "./frames.ts";
import type { Comparison, Published } from "./simulations.ts";

/** t and p are null when the differences do not vary, as with a single run. */
export interface Test {
  t: number | null;
  df: number;
  p: number | null;
}

export interface Report {
  subject: string;
  relation: string;
  withheld: string;
  expected: string;
  rivals: string[];
  runs: {
    seed: number;
    error: number;
    activations: Record<string, number>;
    /** The most active of all objects, other true ones aside. */
    choice: string;
    /** Whether `expected` is more active than each of `rivals`. */
    won: boolean;
  }[];
  tests: (Test & { rival: string; published?: Published })[];
  /** The expected answer against the mean of its rivals. */
  contrast?: Omit<Test, "df"> & { F: number | null; df: [number, number]; published: Published };
  /** The number of runs whose choice is the withheld object. */
  recovered: number;
}

/** A two-sided paired t-test. */
export function pairedTest(first: number[], second: number[]): Test {
  const differences = first.map((value, run) => value - (second[run] as number));
  const df = differences.length - 1;
  const t = mean(differences) / standardError(differences);
  if (!Number.isFinite(t)) return { t: null, df, p: null };
  return { t, df, p: 2 * tDistribution(-Math.abs(t), df) };
}

/** One report for each withheld fact. `paper` is for an unchanged world of the paper's. */
export function report(world: World, last: Frame, seed: number, paper?: Comparison): Report[] {
  return world.questions.map((question, index) => {
    const names = answerNames(world, question);
    const withheld = names[0] as string;
    const expected = paper?.expected ?? withheld;
    const rivals = paper ? Object.keys(paper.rivals) : names.slice(1);
    const valuesOf = (name: string) => activationsOf(last, index, names.indexOf(name));

    const runs = last.runs.map((run, at) => {
      const { activations, choice } = replyOf(run, index);
      const of = (name: string) => activations[names.indexOf(name)] as number;
      return {
        seed: seed + at,
        error: run.error,
        activations: Object.fromEntries(names.map((name) => [name, of(name)])),
        choice: world.objects[choice] as string,
        won: rivals.every((rival) => of(expected) > of(rival)),
      };
    });
    const tests = rivals.map((rival) => ({
      rival,
      ...pairedTest(valuesOf(expected), valuesOf(rival)),
      published: paper?.rivals[rival],
    }));
    const result: Report = {
      subject: world.subjects[question.subject] as string,
      relation: world.relations[question.relation] as string,
      withheld,
      expected,
      rivals,
      runs,
      tests,
      recovered: runs.filter((run) => run.choice === withheld).length,
    };
    if (paper?.contrast) {
      // A within-subjects contrast, tested against its own error term, is a squared paired t.
      const others = runs.map((run) =>
        mean(rivals.map((rival) => run.activations[rival] as number)),
      );
      const { t, df, p } = pairedTest(valuesOf(expected), others);
      result.contrast = {
        t,
        F: t === null ? null : t * t,
        df: [1, df],
        p,
        published: paper.contrast,
      };
    }
    return result;
  });
}
