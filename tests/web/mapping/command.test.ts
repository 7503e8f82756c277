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
  expect(rows[0]).toBe(
    "problem,source,target,confidence,generated,note,model,pack,seed,quality,unfiltered",
  );
  expect(rows[1]).toMatch(/^7,bee,bird,[\d.]+,,,relata,\w{16},1,[\d.]+,false$/);
  expect(rows).toHaveLength(4);
});

test("reads facts, and writes inferences and a quality", () => {
  const source = [
    [["wasp", "attacks", "hive"], "causes", ["bee", "stings", "wasp"]],
    ["bee", "guards", "hive"],
  ];
  const target = [
    ["Zorb", "attacks", "Quent"],
    ["Blix", "protects", "Quent"],
  ];
  const ran = relata(
    ["map", "-", "--json"],
    lines({ facts: { source, target } }, { facts: { source: [["bee"]] } }),
  );
  const [found, faulty] = ran.lines();
  expect(found.mapping).toEqual({ wasp: "Zorb", hive: "Quent", bee: "Blix" });
  expect(found.inferences[0]).toMatchObject({
    fact: ["Blix", "stings", "Zorb"],
    support: expect.any(Number),
  });
  expect(found.quality).toBeGreaterThan(0.5);
  expect(faulty.error).toMatch(/^Line 2: Fact 1 of the source needs a subject and a relation/);
});

test("maps a world's two families, or one file onto another", () => {
  expect(relata(["map", "models/worlds/3-son-as-owner.csv"]).stdout).toMatch(
    /^Solid dog walked_by Solid daughter/m,
  );
  const table =
    "subject,relation,object\nnucleus,pulls,electron\nnucleus,is heavier than,electron\n";
  const [found] = relata(["map", "docs/examples/solar-system.txt", "-", "--json"], table).lines();
  expect(found.inferences[0].fact).toEqual(["electron", "orbits", "nucleus"]);
});

test("takes --columns for the file that they fit, and says what it read", () => {
  const ran = relata(
    [
      "map",
      "docs/examples/solar-system.txt",
      "-",
      "--json",
      "--columns",
      "subject=who,relation=does,object=whom",
    ],
    "who,does,whom,note\nnucleus,pulls,electron,x\n",
  );
  expect(ran.lines()[0].mapping).toMatchObject({ sun: "nucleus", planet: "electron" });
  expect(ran.stderr).toContain("“whom” as object. Not used: “note”.");
});
