import { expect, test } from "vitest";
import { relata } from "../cli/relata.ts";

const bees = { id: 7, source: ["bee", "hive", "buzz"], target: ["nest", "bird"] };
const lines = (...problems: object[]) => problems.map((each) => JSON.stringify(each)).join("\n");

test("writes a line for each problem, and goes on after a faulty one", () => {
  const input = lines(bees, { source: [], target: ["bird"] }, { ...bees, pins: { bee: null } });
  const ran = relata(["map", "-", "--json", "--top", "2"], input);
  const [first, faulty, pinned] = ran.lines();
  expect(first).toMatchObject({ id: 7, model: "relata" });
  expect(first.mapping).toEqual({ bee: "bird", hive: "nest", buzz: null });
  expect(first.generated.buzz).toHaveLength(2);
  expect(faulty).toEqual({ error: "Line 2: The source has no concepts." });
  expect(pinned.mapping.bee).toBeNull();
  expect([ran.status, ran.stderr]).toEqual([1, "Line 2: The source has no concepts.\n"]);
});

test("prints tables, and names the model and any word left out", () => {
  const ran = relata(
    ["map", "-", "--model", "nearest"],
    lines({ ...bees, target: ["bird", "nesst"] }),
  );
  expect(ran.stdout).toMatch(/^bee +bird/m);
  expect(ran.stdout).toContain("model nearest");
  expect(ran.stderr).toMatch(/"nesst" is not in the vocabulary.*nest/);
});

test("writes CSV with the model and the pack", () => {
  const rows = relata(["map", "-", "--csv"], lines(bees)).stdout.trim().split(/\r?\n/);
  expect(rows[0]).toBe("problem,source,target,confidence,generated,note,model,pack,seed");
  expect(rows[1]).toMatch(/^7,bee,bird,[\d.]+,,,relata,\w{16},1$/);
  expect(rows).toHaveLength(4);
});
