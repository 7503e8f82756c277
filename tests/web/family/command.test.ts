import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { pairedTest } from "../../../web/family/report.ts";

function family(...args: string[]) {
  const command = ["build/lib/relata.js", "family", ...args];
  return spawnSync(process.execPath, command, { encoding: "utf8" });
}
const json = (...args: string[]) => JSON.parse(family(...args, "--json").stdout);

test("the paired test agrees with scipy.stats.ttest_rel", () => {
  const result = pairedTest([0.61, 0.12, 0.85, 0.4, 0.03, 0.77], [0.05, 0.2, 0.01, 0.3, 0.02, 0.1]);
  expect(result.t).toBeCloseTo(2.21418489017, 10);
  expect(result.p).toBeCloseTo(0.07769434609, 10);
  expect(result.df).toBe(5);
  expect(pairedTest([1], [0])).toEqual({ t: null, df: 0, p: null });
});

test("the JSON follows the contract, and a run depends only on its seed", () => {
  const all = json("--simulation", "7", "--epochs", "50", "--runs", "12", "--seed", "5");
  expect(all.expected).toBe("Solid daughter");
  expect(all.rivals).toEqual(["Stripe son", "Dash mother", "Dot father"]);
  expect(all.tests).toMatchObject(all.rivals.map((rival: string) => ({ rival, df: 11 })));
  expect(all.contrast).toMatchObject({ F: expect.any(Number), df: [1, 11] });
  const one = json("--simulation", "7", "--epochs", "50", "--runs", "1", "--seed", "16");
  expect(one.runs).toEqual([all.runs[11]]);
  expect(Object.keys(one.runs[0].activations)).toEqual(expect.arrayContaining(all.rivals));
});

test("the JSON gives representations from the first epoch to the last", () => {
  const train = (epochs: string, ...more: string[]) =>
    json("--simulation", "rumelhart", "--runs", "1", "--epochs", epochs, ...more).runs[0];
  const { development } = train("100", "--snapshots", "3");
  expect(development.map(({ epoch }) => epoch)).toEqual([0, 50, 100]);
  expect(development[1].representations.owl).toEqual(
    train("50").representations.owl.map((unit: number) => expect.closeTo(unit, 3)),
  );
  expect(development[1].representations).not.toEqual(development[0].representations);
});

test("the output is the same on any number of threads", () => {
  const on = (threads: string) =>
    json("--simulation", "3", "--epochs", "30", "--runs", "12", "--threads", threads);
  expect(on("3")).toEqual(on("1"));
});

test("a world of one's own is learned and tested", () => {
  const { status, stdout } = family(
    "docs/examples/two-bands.csv",
    "--rate",
    "0.05",
    "--epochs",
    "3000",
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/Jazz van driven_by ___\? \(withheld: Jazz singer\)/);
  expect(Number(stdout.match(/per pattern: (.*)/)?.[1])).toBeLessThan(0.35);
});

test.each([
  [["--simulation", "3", "--rate", "50"], /diverged by epoch \d+.*from 50/],
  [["--simulation", "8"], /no simulation "8"/],
  [["--simulation", "1", "--runs", "0"], /runs must be a whole number from 1 to 1000/],
  [
    ["--simulation", "hinton", "--runs", "1000", "--snapshots", "200", "--json"],
    /over the limit.*Lower --snapshots/,
  ],
  [[], /either --simulation/],
])("%j fails with its cause", (args, message) => {
  expect(family(...args)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
