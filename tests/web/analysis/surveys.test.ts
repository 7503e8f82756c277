// Responses as other tools export them.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Summary } from "../../../web/analysis/analysis.ts";
import { writeRuns } from "../../../web/study/run.ts";
import type { ColumnMap } from "../../../web/tables/spec.ts";
import { writeTable } from "../../../web/tables/write.ts";
import { responseKey } from "../../../web/text/normalise.ts";
import { simulatedRuns } from "../../../web/ui/analyse/example.ts";
import { analysisOf, bytes, exported, summarise, summaryOf, zip } from "./support.ts";

const analogies = [
  ["hand", "glove", "foot"],
  ["ice cream", "cone", "hot dog"],
];
const headings = analogies.map(([a, b, c]) => `${a} : ${b} :: ${c} : ___`);
const ids = (names: string[]) => names.map((name) => JSON.stringify({ ImportId: name }));
const long = (people: string[][]) =>
  people.flatMap((answers, who) =>
    answers.map((raw, at) => [`p${who}`, ...(analogies[at] ?? []), raw]),
  );
const trials = (answers: string[], participant?: string) => [
  {
    trial_type: "html-button-response",
    trial_index: 0,
    participant,
    stimulus: "<p>Welcome</p>",
    response: 0,
    rt: 900,
  },
  ...answers.map((raw, at) => {
    const [a, b, c] = analogies[at] ?? [];
    return {
      trial_type: "survey-text",
      trial_index: at + 1,
      participant,
      a,
      b,
      c,
      response: { Q0: raw },
      rt: 2100,
    };
  }),
];
const qualtrics = (columns: string[], texts: string[], rows: string[][]) =>
  writeTable(columns, [texts, ids(columns), ...rows]);

/** Each writes people's answers to the two analogies. */
const formats: Record<string, (people: string[][]) => Record<string, string>> = {
  "a long table": (people) => ({
    t: writeTable(["participant", "a", "b", "c", "response"], long(people)),
  }),
  "Qualtrics, long": (people) => ({
    t: qualtrics(
      ["ResponseId", "a", "b", "c", "response"],
      ["Response ID", "a", "b", "c", "response"],
      long(people),
    ),
  }),
  "Qualtrics, wide": (people) => ({
    t: qualtrics(
      ["StartDate", "Finished", "ResponseId", "PROLIFIC_PID", "Q1", "Q2"],
      [
        "Start Date",
        "Finished",
        "Response ID",
        "PROLIFIC_PID",
        ...headings.map((each) => `Fill in the blank. - ${each}`),
      ],
      people.map((answers, at) => ["2024-01-01", "True", `R_${at}`, `p${at}`, ...answers]),
    ),
  }),
  "Google Forms": (people) => ({
    t: writeTable(
      [
        "Timestamp",
        "How old are you?",
        ...analogies.map(([a, b, c], at) => `${at + 1}. ${a} is to ${b} as ${c} is to ...`),
      ],
      people.map((answers) => ["2024/01/01 10:00:00", "20", ...answers]),
    ),
  }),
  "a wide table with an item table": (people) => ({
    t: writeTable(
      ["participant", "item1", "item2"],
      people.map((answers, at) => [`p${at}`, ...answers]),
    ),
    items: writeTable(
      ["id", "a", "b", "c"],
      analogies.map((words, at) => [`item${at + 1}`, ...words]),
    ),
  }),
  "a long table of item IDs": (people) => ({
    items: writeTable(
      ["id", "a", "b", "c"],
      analogies.map((words) => [words[0], ...words]),
    ),
    t: writeTable(
      ["participant", "item", "response"],
      long(people).map((row) => [row[0], row[1], row[4]]),
    ),
  }),
  "jsPsych's JSON": (people) =>
    Object.fromEntries(
      people.map((answers, at) => [`${at}.json`, JSON.stringify(trials(answers, `p${at}`))]),
    ),
  "jsPsych's CSV, with no IDs": (people) => {
    const columns = ["trial_type", "trial_index", "a", "b", "c", "response"];
    const cell = (value: unknown) =>
      typeof value === "object" ? JSON.stringify(value) : (value as string);
    const rows = people.flatMap((answers) => trials(answers)) as Record<string, unknown>[];
    return {
      t: writeTable(
        columns,
        rows.map((row) => columns.map((name) => cell(row[name]))),
      ),
    };
  },
  "jsPsych's survey of named questions": (people) => ({
    t: JSON.stringify(
      people.map(([foot, dog], at) => ({
        trial_type: "survey-text",
        trial_index: 0,
        subject: at,
        response: { foot, dog },
      })),
    ),
    items: "id,a,b,c\nfoot,hand,glove,foot\ndog,ice cream,cone,hot dog",
  }),
};

const answersIn = ({ items }: Summary) =>
  items.map(({ text, responses, skipped }) => [
    text,
    [
      ...responses.flatMap(({ text, count }) => Array(count).fill(text)),
      ...Array(skipped).fill(""),
    ].sort(),
  ]);

test.each(Object.keys(formats))("%s gives back any answers, also once saved", async (name) => {
  const answer = fc.oneof(
    fc.constantFrom("", "sock", "=1+1", 'a "b", c'),
    fc.stringMatching(/^[b-mé][a-z ;]{0,6}$/),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(answer, answer), { minLength: 1, maxLength: 5 }),
      async (people) => {
        const files = formats[name]?.(people) ?? {};
        const wanted = headings.map((text, at) => [
          text.replace("___", "?"),
          people.map((own) => responseKey(own[at] ?? "")).sort(),
        ]);
        const summary = await summaryOf(files);
        expect([answersIn(summary), summary.problems, summary.runs.length]).toEqual([
          wanted,
          [],
          people.length,
        ]);
        const saved = zip(await exported(await analysisOf(files)));
        expect(answersIn(await summaryOf({ saved }))).toEqual(wanted);
        expect(answersIn(await summaryOf({ saved, ...files }))).toEqual(wanted);
      },
    ),
    { numRuns: 12 },
  );
});

const included = ({ runs }: Summary) => runs.map(({ included, flags }) => included || flags.join());

describe("who counts", () => {
  test("in Qualtrics: no preview, no unfinished response, no second go, and a download once", async () => {
    const columns = ["Status", "Finished", "ResponseId", "PROLIFIC_PID", "Q1"];
    const rows = [
      ["IP Address", "True", "R_1", "p", "sock"],
      ["Survey Preview", "True", "R_2", "", "x"],
      ["0", "0", "R_3", "q", "y"],
      ["0", "1", "R_4", "p", "z"],
    ];
    const download = (count: number) =>
      qualtrics(columns, [...columns.slice(0, 4), headings[0] ?? ""], rows.slice(0, count));
    const summary = await summaryOf({ monday: download(2), friday: download(4) });
    expect(included(summary)).toEqual([true, "test", "unfinished", "repeat"]);
    expect(summary.items).toMatchObject([{ n: 1 }]);
  });

  test("in a Zenodo record: every batch, and DataPipe's partial files as unfinished", async () => {
    const batch = zip({
      "a.json": JSON.stringify(trials(["sock"], "a")),
      "b.partial.json": JSON.stringify(trials(["x"], "b")),
    });
    const record = zip({
      "datapipe-batch-1.zip": batch,
      "c.json": writeRuns(simulatedRuns(1)),
      "dataset_description.json": '{"@context":"https://schema.org/"}',
    });
    const summary = await summaryOf({ record });
    expect([included(summary), summary.problems]).toEqual([[true, true, "unfinished"], []]);
  });

  test("in a JATOS export: its own Run button is no participant", async () => {
    const studyResults = [
      { id: 1, workerType: "Jatos", studyState: "FINISHED" },
      { id: 11, workerType: "GeneralSingle", studyState: "FINISHED" },
      { id: 12, workerType: "GeneralSingle", studyState: "DATA_RETRIEVED" },
    ];
    const [tester, person] = simulatedRuns(2).map((run) => writeRuns([run]));
    const summary = await summaryOf({
      "x/metadata.json": JSON.stringify({ data: [{ studyId: 1, studyResults }] }),
      "x/study_result_1/comp-result_1/data.txt": tester ?? "",
      "x/study_result_11/comp-result_2/data.txt": person ?? "",
      "x/study_result_12/comp-result_3/data.txt": JSON.stringify(trials(["sock"])),
      "x/study_result_13/comp-result_4/data.txt": "",
    });
    expect([included(summary), summary.problems]).toEqual([["test", true, "unfinished"], []]);
  });

  test("a second session with other items is no repeat", async () => {
    const session = (at: number) => `participant,${headings[at]}\np,sock`;
    expect(included(await summaryOf({ one: session(0), two: session(1) }))).toEqual([true, true]);
  });
});

describe("what was read is said", () => {
  test("with the columns and rows that were not used", async () => {
    const t = "PROLIFIC_PID,a,b,c,role,response,age\np,a,b,c,,x,20\np,a,b,e,practice,y,20";
    expect((await summaryOf({ t })).files[0]?.read).toMatch(
      /^Read 2 rows: prolific_pid, a.*Not used: “age”\. Left out 1 row/,
    );
  });

  test("questions are matched by sentence, or in order, and otherwise named", async () => {
    const items = "relation,first,second,sentence\n1a,,robin,A robin is a type of ___.";
    const bySentence = await summaryOf({
      t: "Timestamp,Age,A robin is a type of _____\n1,20,bird",
      items,
    });
    expect(bySentence.items).toMatchObject([{ text: "A robin is a type of ___.", n: 1 }]);
    expect(bySentence.files[0]?.read).toContain('no item matches: "Age"');
    const t = "ResponseId,Q1\nR_1,bird";
    expect((await summaryOf({ t, items })).files[0]?.read).toContain("in their order");
    expect(await summaryOf({ t })).toMatchObject({
      incomplete: true,
      problems: [expect.stringMatching(/"Q1".*table of items/)],
    });
  });

  test("a table that has a response column is not told that it lacks one", async () => {
    const { problems } = await summaryOf({ t: "participant,w,x,y,response\np,a,b,c,d" });
    expect(problems).toEqual([expect.stringMatching(/"w", "x", "y"/)]);
    const analysis = await analysisOf({});
    const columns: ColumnMap = [
      ["a", "w"],
      ["b", "x"],
      ["c", "y"],
    ];
    await analysis.add("t", bytes("participant,w,x,y,response\np,a,b,c,d"), { columns });
    await analysis.add("items", bytes("a,b,c,answer\na,b,c,d"), { columns });
    expect(summarise(analysis)).toMatchObject({ problems: [], items: [{ n: 1, answers: ["d"] }] });
  });

  test("R's NA is a skip, and a relation may read as a sentence", async () => {
    const t = 'subject,relation,object,response\nrobin,is a type of,,NA\nrobin,is a type of,,"NA"';
    expect((await summaryOf({ t })).items).toMatchObject([
      { prompt: { cue: "robin", missing: "first" }, n: 1, skipped: 1 },
    ]);
  });
});

test("a table of unknown columns is a recruiter's list only beside runs", async () => {
  const t = "participant,cue1,cue2,cue3,typed\np1,hand,glove,foot,sock";
  expect((await summaryOf({ t })).files[0]?.unclear?.[1]).toEqual([
    "p1",
    "hand",
    "glove",
    "foot",
    "sock",
  ]);
  expect(await summaryOf({ t, runs: writeRuns(simulatedRuns(1)) })).toMatchObject({ problems: [] });
});

test("Qualtrics's suffixes are no words, and its -99 is no rating", async () => {
  const question = "bee is to hive as bird is to...";
  const t = qualtrics(
    ["ResponseId", "Q1", "Q1_3_TEXT", "Q2"],
    [
      "Response ID",
      `${question} - Selected Choice`,
      `${question} - Other - Text`,
      "dam : river :: gag : speech",
    ],
    [
      ["R_1", "nest", "", "5"],
      ["R_2", "nest", "tree", "-99"],
    ],
  );
  const { items, problems, files } = await summaryOf({ t });
  expect(problems).toEqual([]);
  expect(items).toMatchObject([
    { kind: "typed", n: 2 },
    { kind: "rating", n: 1, skipped: 1 },
  ]);
  expect(files[0]?.read).toContain("1 cell marked -99");
});

test.each([
  "subject,a,b,c,d,response,rt,correct\n1,dam,river,gag,speech,ArrowLeft,900,1",
  "subject,trial_type,trial_index,stimulus,response,rt,correct\n1,html-keyboard-response,0,dam : river :: gag : speech,f,900,true",
])("a key that was marked right is a verdict on the whole item: %#", async (t) => {
  const { items, problems, files } = await summaryOf({ t });
  expect([problems, items]).toMatchObject([[], [{ kind: "verify", candidate: "speech", n: 1 }]]);
  expect(files[0]?.read).toContain("“subject” as participant");
});
