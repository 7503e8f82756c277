import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { NoHeader, readTable } from "../../../web/tables/read.ts";
import { describeReading } from "../../../web/tables/reading.ts";
import { writeTable } from "../../../web/tables/write.ts";

const spec = { what: "things", columns: { x: [], y: ["why"], z: [] }, required: [["x", "y"]] };
const cellsOf = async (input: string | Uint8Array, options = {}) =>
  (await readTable(input, spec, options)).rows.map(({ cells }) => Object.fromEntries(cells));

const word = fc.constantFrom("NA", "Na", "NaN", 'a "NA" b', "x,NA", "café", "two\nlines", "-0.35");
const records = fc.array(fc.record({ x: word, y: word, z: word }, { requiredKeys: ["x"] }), {
  minLength: 1,
  maxLength: 2000,
  size: "large",
});
const quote = (text: string) => `"${text.replaceAll('"', '""')}"`;

test("R, pandas, Excel's Unicode text and our own writer all give the clean table", async () => {
  await fc.assert(
    fc.asyncProperty(records, async (given) => {
      const grid = given.map(({ x, y, z }) => [x, y, z]);
      const lines = (separator: string, none: string) =>
        grid.map((row, at) =>
          [at, ...row.map((cell) => (cell ? quote(cell) : none))].join(separator),
        );
      const files = [
        ['"","x","y","z"', ...lines(",", "NA")].join("\n"),
        ['"x" "y" "z"', ...lines(" ", "NA")].join("\n"),
        ["Unnamed: 0,x,y,z", ...lines(",", "")].join("\n"),
        Buffer.from(["\uFEFF\tx\ty\tz", ...lines("\t", "#N/A")].join("\r\n"), "utf16le"),
        Buffer.from(writeTable(["x", "y", "z"], grid)),
      ];
      for (const file of files) expect(await cellsOf(file)).toEqual(given);
    }),
    { seed: 15, numRuns: 25 },
  );
});

test("rows keep their cells and numbers across the stretches in which a long file is read", async () => {
  const grid = Array.from({ length: 9000 }, (_, at) => [`${at}`, "a\nb".repeat(at % 4 ? 1 : 3)]);
  grid.push(["long", "c\n".repeat(30_000).trim()]);
  const { rows } = await readTable(writeTable(["x", "y"], grid), spec);
  expect(rows.map(({ line, cells }) => [line, ...cells.values()].join())).toEqual(
    grid.map((row, at) => [at + 2, ...row].join()),
  );
});

test("a negative number is written as a number, and a sum as text", () => {
  expect(writeTable(["x", "y"], [["-0.35", "-1+2"]])).toContain(`-0.35,"'-1+2"`);
});

test.each([
  ['x,y,z\n1,2,"big" sock\n3,4,5\n6,7,"boot"', "Row 2 has a stray quotation mark"],
  ['x,y,z\n0,0,0\n1,2,"big\n3,4,5\n6,7,boot"', "Row 3 opens a quotation mark that takes in"],
  ['{"x": 1, "y": 2}\n{"x": 1,', "line 2 is cut short"],
])("the damaged row of %j is named", async (text, message) => {
  await expect(cellsOf(text)).rejects.toThrow(message);
});

function workbook(sheets: Record<string, (string | number)[][]>) {
  const all = Object.entries(sheets);
  const cell = (value: string | number, at: number, row: number) =>
    typeof value === "number"
      ? `<c r="${"ABCD"[at]}${row}" s="1"><v>${value}</v></c>`
      : `<c r="${"ABCD"[at]}${row}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${all.map(([name], at) => `<sheet name="${name}" state="${name === "old" ? "hidden" : "visible"}" r:id="r${at}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="s" Type="${type}/styles" Target="styles.xml"/>${all.map((_, at) => `<Relationship Id="r${at}" Type="${type}/worksheet" Target="${at}.xml"/>`).join("")}</Relationships>`,
    "xl/styles.xml":
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      all.map(([, rows], sheet) => [
        `xl/${sheet}.xml`,
        `<worksheet><sheetData>${rows.map((row, at) => `<row r="${at + 1}">${row.map((value, column) => cell(value, column, at + 1)).join("")}</row>`).join("")}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])),
  );
}

test("every visible sheet that fits is read, and the report names the rest", async () => {
  const file = workbook({
    old: [
      ["x", "y"],
      ["gone", "gone"],
    ],
    Notes: [["Pilot"]],
    One: [
      ["x", "Why", "when"],
      ["1", "NA", 45352],
    ],
    Two: [
      ["y", "x"],
      ["4", "3"],
      [45352, "5"],
    ],
  });
  const { rows, reading } = await readTable(file, spec);
  expect(rows.map(({ cells }) => cells.get("x"))).toEqual(["1", "3", "5"]);
  expect(rows.flatMap(({ error }) => error ?? [])).toEqual([
    expect.stringContaining('Row 3 has a date (2024-03-01) under "y" (sheet “Two”).'),
  ]);
  expect(describeReading(reading)).toEqual([
    "Read 3 rows from the sheets “One”, “Two”: x, “Why” as y, y.",
    "Not used: “when”.",
    "Skipped the sheet “old”, which is hidden.",
    "Skipped the sheet “Notes”, which has no table of things.",
    "Took 1 cell marked NA as empty.",
  ]);
});

test("unknown columns come with the first rows, and the user can name or number them", async () => {
  const text = "My list\nlinks;rechts;x\nbee;hive;0\n";
  const error = await readTable(text, spec).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(NoHeader);
  expect(error.rows).toEqual([
    ["links", "rechts", "x"],
    ["bee", "hive", "0"],
  ]);
  expect(
    await cellsOf(text, {
      columns: [
        ["x", "Links"],
        ["why", 2],
      ],
    }),
  ).toEqual([{ x: "bee", y: "hive", "x (unused)": "0" }]);
  expect(
    await cellsOf("bee\thive", {
      columns: [
        ["x", 2],
        ["y", 1],
      ],
    }),
  ).toEqual([{ x: "hive", y: "bee" }]);
  await expect(cellsOf(text, { columns: [["x", "lnks"]] })).rejects.toThrow("no column “lnks”");
  await expect(cellsOf(text, { columns: [["q", 1]] })).rejects.toThrow(
    'no column "q". It has x, y',
  );
});
