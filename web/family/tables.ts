// Reports in words, for the page and the command line.

import { mean } from "./frames.ts";
import type { Report } from "./report.ts";
import type { Published } from "./simulations.ts";

/** Without the leading zero, as the paper writes a p value. */
const bare = (text: string): string => text.replace(/^0/, "");

function ours(name: string, value: number | null, df: string, p: number | null): string {
  if (value === null || p === null) return "no variation to test";
  const chance = p < 0.001 ? "< .001" : `= ${bare(p.toFixed(3))}`;
  return `${name}(${df}) = ${value.toFixed(2)}, p ${chance}`;
}

const theirs = (name: string, paper?: Published): string =>
  paper ? `${name}(${paper.df}) = ${paper.value.toFixed(2)}, p < ${bare(`${paper.pBelow}`)}` : "";

export function testTable({ expected, tests, contrast }: Report) {
  const verdict = (t: number | null, p: number | null) =>
    t === null || p === null || p >= 0.05 ? "not significant" : t > 0 ? "higher" : "lower";
  const rows = tests.map(({ rival, t, df, p, published }) => [
    rival,
    verdict(t, p),
    ours("t", t, `${df}`, p),
    theirs("t", published),
  ]);
  if (contrast) {
    const { t, F, df, p, published } = contrast;
    rows.push([
      "Planned contrast",
      verdict(t, p),
      ours("F", F, df.join(", "), p),
      theirs("F", published),
    ]);
  }
  const width = tests.some((test) => test.published) ? 4 : 3;
  return {
    columns: ["Against", `${expected} is`, "These runs", "Published"].slice(0, width),
    rows: rows.map((row) => row.slice(0, width)),
  };
}

/** Every run, failed ones included, and their means. */
export function runTable({ expected, rivals, runs }: Report) {
  const names = [expected, ...rivals];
  const numbers = (some: Report["runs"]) =>
    [
      mean(some.map((run) => run.error)),
      ...names.map((name) => mean(some.map((run) => run.activations[name] as number))),
    ].map((value) => value.toFixed(3));
  return {
    columns: ["Seed", "Error", ...names, "Most active", "Rivals beaten"],
    rows: [
      ...runs.map((run) => [`${run.seed}`, ...numbers([run]), run.choice, run.won ? "yes" : "no"]),
      ["Mean", ...numbers(runs), "", `${runs.filter((run) => run.won).length} of ${runs.length}`],
    ],
  };
}
