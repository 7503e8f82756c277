import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTable, type TableSpec } from "../../../web/tables/read.ts";
import { writeTable } from "../../../web/tables/write.ts";

const spec: TableSpec = { what: "pairs", columns: { x: ["left"], y: [] }, required: [["x", "y"]] };
const encode = (text: string) => new TextEncoder().encode(text);

async function cellsOf(input: string | Uint8Array) {
  return (await readTable(input, spec)).rows.map(({ cells }) => Object.fromEntries(cells));
}

const awkward = fc.constantFrom(..."ab é,;|\t\n\"'=+-@#ß字😀");
const cell = fc
  .string({ unit: awkward, minLength: 1 })
  .map((text) => text.trim())
  .filter(Boolean);
const rows = fc.array(fc.tuple(cell, cell), { minLength: 1 });

test("what is written is read back", async () => {
  await fc.assert(
    fc.asyncProperty(rows, async (grid) => {
      const read = await cellsOf(encode(writeTable(["x", "y"], grid)));
      expect(read).toEqual(grid.map(([x, y]) => ({ x, y })));
    }),
    { numRuns: 500 },
  );
});

test("no written cell starts a spreadsheet formula", () => {
  fc.assert(
    fc.property(cell, (text) => {
      expect(writeTable(["x"], [[text]]).slice("\uFEFFx\r\n".length)).not.toMatch(/^"?[=+\-@]/);
    }),
  );
});

test("separator, line ending, mark, titles and empty rows change nothing", async () => {
  const style = fc.record({
    separator: fc.constantFrom(",", ";", "\t"),
    newline: fc.constantFrom("\n", "\r\n", "\r"),
    mark: fc.constantFrom("", "\uFEFF"),
    above: fc.subarray(["My list, second try", "", "sep=;"]),
    header: fc.constantFrom(["x", "y"], [" Left", "Y "]),
    gaps: fc.boolean(),
  });
  const quoted = (text: string) =>
    `"${text.replace(/^(?='+[=+\-@\t])/, "'").replaceAll('"', '""')}"`;
  await fc.assert(
    fc.asyncProperty(
      rows,
      style,
      async (grid, { separator, newline, mark, above, header, gaps }) => {
        const body = grid.flatMap((row) => [
          row.map(quoted).join(separator),
          ...(gaps ? [separator] : []),
        ]);
        const text = mark + [...above, header.join(separator), ...body].join(newline);
        expect(await cellsOf(encode(text))).toEqual(grid.map(([x, y]) => ({ x, y })));
      },
    ),
  );
});

test("any bytes give a table or a sentence", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom("", "x,y\n", "PK\x03"),
      fc.uint8Array(),
      async (start, bytes) => {
        const outcome = await readTable(Uint8Array.from([...encode(start), ...bytes]), spec).then(
          ({ columns }) => `Read ${columns.length} columns.`,
          (error: Error) => error.message,
        );
        expect(outcome).toMatch(/^(Read 2|Row \d|The file|The first row).*\.$/s);
      },
    ),
  );
});

test("a code fence around the table is no row", async () => {
  const { rows } = await readTable("```csv\nx,y\n1,2\n```\n", spec);
  expect(rows.map(({ line, cells }) => [line, ...cells.values()])).toEqual([[3, "1", "2"]]);
});

describe("a table that cannot be read safely", () => {
  test.each([
    ["p,q\n1,2", /needs the columns "x,y"/],
    ["x,y,X\n1,2,3", /Row 1 has the column "x" twice/],
    ['x,y\n1,2\n"3,4\n5,6', /Row 3 opens a quotation mark/],
  ])("%j is refused", async (text, message) => {
    await expect(readTable(text, spec)).rejects.toThrow(message);
  });

  test("a row with a cell too many is marked, and the others are kept", async () => {
    const table = await readTable("x,y\n1,2,3\n4,5", spec);
    expect(table.rows.map(({ error }) => error)).toEqual([
      expect.stringContaining("Row 2"),
      undefined,
    ]);
  });
});
