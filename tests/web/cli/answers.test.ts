import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { version } from "../../../package.json";
import { models, open } from "../../../web/cli/library.ts";
import { relata } from "./relata.ts";

const engine = await open();
const analogy = { kind: "analogy", a: "sedan", b: "car", c: "robin" } as const;

test("--version prints only the version", () => {
  expect(relata(["--version"]).stdout).toBe(`${version}\n`);
});

test.each([
  [["--relation", "type of"], "first"],
  [["--relation", "type of", "--reverse"], "second"],
  [["--relation", "has the type"], "second"],
  [["--relation", "1a"], "second"],
  [["--relation", "1a", "--reverse"], "first"],
] as const)("complete bird %j asks for the %s word", async (args, missing) => {
  const { model, answers } = await engine.ask({
    kind: "relation",
    relation: "1a",
    cue: "bird",
    missing,
  });
  expect(relata(["complete", "bird", ...args, "--json"]).lines()).toMatchObject([
    { model, answers },
  ]);
});

// Each run starts with nothing loaded, so a part that a model forgets to ask for shows here.
test.each(models)("%s completes a relation by itself", (model) => {
  const ran = relata(["complete", "robin", "--relation", "type of", "--model", model, "--json"]);
  expect(ran.lines()).toMatchObject([{ model, answers: { length: 10 } }]);
});

test("every setting reaches the model and is recorded", async () => {
  const settings = { sigma2: 400, power: 2, unfiltered: true };
  const { answers, ranks, pack, seed } = await engine.ask(analogy, {
    ...{ ...settings, includeQuery: true },
    ...{ model: "bart-gen", top: 3, rankOf: ["bird"] },
  });
  const flags = "--model bart-gen --top 3 --sigma2 400 --power 2 --unfiltered --include-query";
  const { lines } = relata(`analogy sedan car robin ${flags} --answer bird --json`.split(" "));
  expect(lines()).toMatchObject([
    {
      model: "bart-gen",
      answers,
      rank: ranks[0]?.rank,
      ...settings,
      include_query: true,
      pack,
      seed,
    },
  ]);
});

test("the table names the question, the answers and how a word was read", async () => {
  const [best] = (await engine.ask(analogy)).answers;
  const { stdout } = relata(["analogy", "SEDAN", "car", "robin"]);
  expect(stdout).toContain("SEDAN : car :: robin : ___");
  expect(stdout).toMatch(new RegExp(`1 +${best?.text} +${best?.score.toFixed(3)} +recalled\n`));
  expect(stdout).toContain("“SEDAN” was read as “sedan”.");
});

test.each([
  ["analogy sedan car robbin", /"robbin" is not in the vocabulary.*robin/],
  ["complete robin --relation typo", /no relation "typo"/],
  ["analogy a b c --top 0", /whole number from 1/],
  ["analogy a b c --sigma2 much", /number from/],
  ["analogy a b c --model gpt", /relata, bart-gen/],
  ["analogy a b c --pack nowhere", /nowhere is not a pack/],
  ["batch nothing.csv", /nothing\.csv/],
])("%s fails with its cause", (line, cause) => {
  expect(relata(line.split(" "))).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(cause),
  });
});

describe("batch", () => {
  const items = [
    "id,a,b,c,relation,first,second,options,answer,model,note",
    "1,sedan,car,robin,,,,,fish|bird|qqqq,mine,=1+1",
    "2,sedan,car,qqqq,,,,,,,kept",
    "3,,,,type of,,robin,,,,",
    "4,sedan,car,robin,,,,Bird|qqqq|nest,,,",
    "5,sedan,car,,,,,bird:nest|robin:bird,robin:bird,,",
    "6,sedan,,robin,,,,,,,",
  ].join("\n");

  test("writes a line for each row, and goes on after an error", async () => {
    const { status, lines, stderr } = relata(["batch", "-", "--top", "1", "--json"], items);
    const [ranked, unknown, relation, words, pairs, broken, ...more] = lines();
    const whole = await engine.ask(analogy, { top: 1, rankOf: ["bird"] });
    const { model, answers } = whole;
    expect(ranked).toMatchObject({
      model,
      answers,
      rank: whole.ranks[0]?.rank,
      input_model: "mine",
    });
    expect(unknown).toMatchObject({
      error: expect.stringContaining("qqqq"),
      id: "2",
      note: "kept",
    });
    const typeOf = { kind: "relation", relation: "1a", cue: "robin", missing: "first" } as const;
    expect(relation.answers).toEqual((await engine.ask(typeOf, { top: 1 })).answers);
    expect(relation).not.toHaveProperty("rank");
    expect(words).toMatchObject({
      answers: [{ text: "Bird" }, { text: "nest" }],
      unknown: ["qqqq"],
    });
    expect(pairs).toMatchObject({
      answers: [{ text: "robin:bird" }, { text: "bird:nest" }],
      rank: 1,
    });
    expect(broken.error).toBe("Row 7: column b is empty.");
    expect([status, more]).toEqual([1, []]);
    expect(stderr).toContain("Row 3");
  });

  test("writes CSV that keeps the input's columns as text", () => {
    const { stdout } = relata(["batch", "-", "--csv"], items);
    const { data } = Papa.parse<Record<string, string>>(stdout, {
      header: true,
      skipEmptyLines: true,
    });
    expect(data.map(({ id }) => id)).toEqual(["1", "2", "3", "4", "5", "6"]);
    expect(data[0]).toMatchObject({ note: "'=1+1", input_model: "mine", pack: engine.info().hash });
    expect(data[0]?.top?.split("|")).toHaveLength(10);
    expect(data[4]).toMatchObject({ best: "robin:bird", rank: "1", error: "" });
  });

  test("keeps a file's control characters from the terminal", () => {
    const { stdout, stderr } = relata(
      ["batch", "-"],
      "a,b,c,note\nsedan,car,x\x1b[2Jq,\x1b[31mred",
    );
    expect(stdout).toContain("red");
    expect(stdout + stderr).not.toContain("\x1b");
  });
});

test("related and relations list what the pack knows", () => {
  expect(relata(["relations", "--json"]).lines()).toEqual(engine.info().relations);
  const [{ relations }] = relata(["related", "Lisbon", "Portugal", "--top", "5", "--json"]).lines();
  expect(relations).toContainEqual(expect.objectContaining({ code: "e36", converse: true }));
});
