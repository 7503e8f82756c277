import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Choices } from "../../../web/analysis/choices.ts";
import { type Run, type Trial, writeRuns } from "../../../web/study/run.ts";
import { readTable } from "../../../web/tables/read.ts";
import { writeTable } from "../../../web/tables/write.ts";
import { responseKey, wordKey } from "../../../web/text/normalise.ts";
import { exampleFiles, simulatedRuns } from "../../../web/ui/analyse/example.ts";
import { analysisOf, exported, summarise } from "./support.ts";

const [model] = simulatedRuns(1) as [Run];
const trial = (raw: string, changes: Partial<Trial> = {}): Trial => ({
  ...(model.trials[0] as Trial),
  raw,
  normalised: responseKey(raw),
  ...changes,
});
const run = (id: string, raw: string, changes: Partial<Run> = {}): Run => ({
  ...model,
  id,
  participant: id,
  trials: [trial(raw)],
  ...changes,
});
const withRuns = (runs: Run[], more = {}) => analysisOf({ "runs.json": writeRuns(runs), ...more });

describe("who counts", () => {
  const runs = [
    run("good", "a"),
    run("test", "b", { test: true }),
    run("left", "c", { status: "unfinished", list: 2 }),
    run("failed", "d", { trials: [trial("d"), trial("x", { role: "check", passed: false })] }),
    run("dozed", "e", { attentive: false }),
    run("again", "f", { participant: "good", startedAt: "2030-01-01T00:00:00Z" }),
  ];
  const counted = async (changes: Partial<Choices>) =>
    summarise(await withRuns([...runs, ...runs]), changes).items.map(({ responses }) =>
      responses.map(({ text, count }) => text.repeat(count)).join(""),
    );

  test("resends count once, and every rule can be reversed", async () => {
    expect(await counted({})).toEqual(["a"]);
    expect(await counted({ rules: [] })).toEqual(["abcdef"]);
    expect(await counted({ rules: ["repeat"] })).toEqual(["abcde"]);
    expect(await counted({ drop: ["good"], keep: ["dozed"] })).toEqual(["e"]);
  });

  test("counts by list, and names repeats and missing participants", async () => {
    const roster = "Participant id,Status\ngood,APPROVED\nlost,APPROVED";
    const { lists, notes } = summarise(await withRuns(runs, { "prolific.csv": roster }));
    expect(lists).toMatchObject([
      { list: 1, received: 5, included: 1, flagged: { repeat: 1, check: 1 } },
      { list: 2, received: 1, included: 0, flagged: { unfinished: 1 } },
    ]);
    expect(notes.join()).toMatch(/more than once.*: good\..*without a run: lost\./);
  });

  test("a finished run is no repeat of an abandoned one", async () => {
    const abandoned = run("1", "a", { participant: "p", status: "unfinished", startedAt: "0" });
    const { runs } = summarise(await withRuns([abandoned, run("2", "b", { participant: "p" })]));
    expect(runs[1]?.flags).toEqual([]);
  });
});

describe("files", () => {
  const counts = "prompt_w1,prompt_w2,prompt_w3,Bird,bird,nest\nsedan,car,robin,2.0,1,0";

  test("a damaged file is named and the rest load", async () => {
    const damaged = {
      "cut.json": writeRuns([run("b", "y")]).slice(0, 99),
      "bad.csv": `${counts}x`,
    };
    const { problems, items } = summarise(await withRuns([run("a", "x")], damaged));
    expect(problems).toEqual([
      expect.stringMatching(/^cut.json: .*damaged/),
      'bad.csv: Row 2, column "nest": "0x" is not a count (a whole number up to 1000000).',
    ]);
    expect(items).toMatchObject([{ n: 1 }]);
  });

  test("a table added twice counts once, also after the first is removed", async () => {
    const analysis = await analysisOf({ "a.csv": counts, "b.csv": counts });
    const { items, problems, files } = summarise(analysis);
    expect(items).toMatchObject([{ n: 3, responses: [{ text: "bird", count: 3 }] }]);
    expect(problems).toEqual(["b.csv: It is a copy of a.csv, and is counted once."]);
    analysis.remove(files[0]?.id);
    expect(summarise(analysis).items).toMatchObject([{ n: 3 }]);
  });

  test("counts are read as spreadsheets save them, and never guessed", async () => {
    const read = async (cell: string) => {
      const table = `a;b;c;category;response;count\na;b;c;Near;x;${cell}\na;b;d;near;x;1`;
      return summarise(await analysisOf({ "t.csv": table }));
    };
    for (const cell of ["15", "15,0", "1.50E+01", "１５"]) {
      expect((await read(cell)).items).toMatchObject([{ n: 15 }, { category: "Near" }]);
    }
    for (const cell of ["", "1.000", "1,5", "-1", "1e9"]) {
      expect((await read(cell)).problems).toEqual([expect.stringMatching(/Row 2: .* not a count/)]);
    }
  });

  test("the saved study gives the items' order, answers and statements", async () => {
    const { items, simulated } = summarise(await analysisOf(Object.fromEntries(exampleFiles())));
    expect(items[0]).toMatchObject({
      text: "robin is a type of ___.",
      answers: ["bird"],
      statement: "bird:robin",
    });
    expect(simulated).toBe(true);
  });

  test("the wide form gives back any counts", async () => {
    const word = fc.stringMatching(/^[a-zé]([a-z ,;"]{0,6}[a-z])?$/).map(wordKey);
    const drawn = fc.uniqueArray(fc.tuple(word, fc.integer({ min: 1, max: 999 })), {
      minLength: 1,
      selector: ([text]) => text,
    });
    await fc.assert(
      fc.asyncProperty(drawn, async (entries) => {
        const header = ["prompt_w1", "prompt_w2", "prompt_w3", ...entries.map(([text]) => text)];
        const text = writeTable(header, [["a", "b", "c", ...entries.map(([, count]) => count)]]);
        const [item] = summarise(await analysisOf({ "wide.csv": text })).items;
        expect(new Map(item?.responses.map(({ text, count }) => [text, count]))).toEqual(
          new Map(entries),
        );
      }),
    );
  });

  test("any bytes are either used or named", async () => {
    await fc.assert(
      fc.asyncProperty(fc.uint8Array(), async (bytes) => {
        const analysis = await analysisOf({});
        await analysis.add("odd", bytes);
        expect(summarise(analysis).problems).toEqual([expect.stringMatching(/^odd/)]);
      }),
    );
  });
});

describe("merges", () => {
  const answers = ["knife", "knife", "knife", "Knives", "a knife", "knfie", "wife", "saw", "sew"];
  const runs = answers.map((raw, at) => run(`r${at}`, raw));

  test("are suggested, and change counts only once accepted", async () => {
    const analysis = await withRuns(runs);
    const { merges, items } = summarise(analysis);
    expect(merges.map(({ from, to, kind }) => `${kind}: ${from} > ${to}`)).toEqual([
      "article: a knife > knife",
      "spelling: knfie > knife",
      "inflection: knives > knife",
    ]);
    expect(items[0]?.responses[0]).toEqual({ text: "knife", count: 3 });
    expect(summarise(analysis, { acceptMerges: true }).items[0]?.responses[0]?.count).toBe(6);
  });

  test("leave raw answers alone, and come back from their file", async () => {
    const files = await exported(await withRuns(runs), { acceptMerges: true });
    expect(files["responses.csv"]).toContain(",Knives,knives,knife,");
    const again = summarise(await withRuns(runs, { "merges.csv": files["merges.csv"] }));
    expect(again.items[0]?.responses[0]?.count).toBe(6);
  });

  test("in a circle are named and not applied", async () => {
    const prompt = model.trials[0]?.text;
    const circle = `prompt,from,to\n${prompt},saw,sew\n${prompt},sew,saw`;
    const { notes, items } = summarise(await withRuns(runs, { "merges.csv": circle }));
    expect(notes.join()).toMatch(/circle/);
    expect(items[0]?.merged).toEqual([]);
  });
});

describe("exports", () => {
  test("give the same counts when read back, alone or with the runs", async () => {
    const awkward = fc.oneof(
      fc.string({ unit: "grapheme" }),
      fc.constantFrom("=1+1", 'a,"b"\nc', "-", ""),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(awkward, { minLength: 1 }), async (answers) => {
        const runs = [
          ...answers.map((raw, at) => run(`r${at}`, raw)),
          run("t", "x", { test: true }),
        ];
        const analysis = await withRuns(runs);
        const tidy = { "responses.csv": (await exported(analysis))["responses.csv"] as string };
        const { items } = summarise(analysis);
        expect(summarise(await analysisOf(tidy)).items).toEqual(
          items.map((item) => ({ ...item, medianFirstKey: undefined })),
        );
        expect(summarise(await withRuns(runs, tidy)).items).toEqual(items);
      }),
      { numRuns: 30 },
    );
  });

  test.each([999, 1000, 2001])("hold each of %i responses once", async (count) => {
    const runs = Array.from({ length: count }, (_, at) => run(`r${at}`, "x"));
    const lines = (await exported(await withRuns(runs)))["responses.csv"]?.split("\r\n");
    expect(lines?.map((line) => line.split(",")[0])).toEqual([
      "\uFEFFrun",
      ...runs.map(({ id }) => id),
      "",
    ]);
  });

  test("keep answers as text in spreadsheets and figures", async () => {
    const files = await exported(await withRuns([run("a", "=cmd()"), run("b", "<script>&\u0001")]));
    expect(files["responses.csv"]).toContain(`"'=cmd()"`);
    expect(files["figures/responses-1.svg"]).toContain(">&#60;script&#62;&#38; <");
  });

  test("have every column in the codebook", async () => {
    const demographics = [{ question: "Age", answer: "30" }];
    const files = await exported(await withRuns([run("a", "x", { demographics })]));
    const read = (text = "") => readTable(text, { what: "", columns: {}, required: [[]] });
    const described = (await read(files["codebook.csv"])).rows.map(
      ({ cells }) => `${cells.get("file")} ${cells.get("column")}`,
    );
    const tables = Object.keys(files).filter(
      (name) => name.endsWith(".csv") && name !== "codebook.csv",
    );
    const present = await Promise.all(
      tables.map(async (name) =>
        (await read(files[name])).columns.map((column) => `${name} ${column}`),
      ),
    );
    expect(described.sort()).toEqual(present.flat().sort());
    expect(described).toContain("participants.csv demographic_1");
  });
});
