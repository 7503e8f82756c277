import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { nodeCore } from "../../../web/cli/files.ts";
import { RelataError } from "../../../web/engine/errors.ts";
import { spellingsOf } from "../../../web/engine/pack/draft.ts";
import { readVectors, type VectorOptions } from "../../../web/engine/vector-import/vector-file.ts";
import { binaryFile, fixture, inChunks, type Rows, textFile } from "./support.ts";

/** The words, and the floats that were stored for them. */
async function read(file: string | Uint8Array, options: VectorOptions = {}, chunk?: number) {
  const exact = { fullPrecision: true, ...options };
  const { writer, notes } = await readVectors(await nodeCore(), inChunks(file, chunk), exact);
  const size = writer.size();
  const shard = writer.write(
    0,
    Int32Array.from(Array(size).keys()),
    new Uint8Array(3 * size),
    false,
  );
  const values = [...new Float32Array(shard.slice(-4 * size * writer.dimensions()).buffer)];
  const words = spellingsOf(writer).split("\n");
  writer.delete();
  return { words, values, notes: notes.join(" ") };
}

const value = fc.float({ min: 2 ** -30, max: 2 ** 20, noNaN: true });
const signed = fc.tuple(value, fc.boolean()).map(([size, minus]) => (minus ? -size : size));
const word = fc.string({ unit: "grapheme", minLength: 1 }).filter((text) => !/\s/.test(text));
const anyRows = fc.integer({ min: 2, max: 12 }).chain((size) =>
  fc.uniqueArray(fc.tuple(word, fc.array(signed, { minLength: size, maxLength: size })), {
    minLength: 1,
    selector: ([text]) => text,
  }),
);

test("every format gives back the words and the very floats", async () => {
  const writers = [
    (rows: Rows) => binaryFile(rows),
    (rows: Rows) => binaryFile(rows, ""),
    (rows: Rows) => textFile(rows),
    (rows: Rows) => gzipSync(textFile(rows, false)),
    (rows: Rows) => textFile(rows).replaceAll("\n", " \n"),
    (rows: Rows) => `\uFEFF${textFile(rows).replaceAll("\n", "\r\n")}\r\n`,
    (rows: Rows) => textFile(rows, false).replaceAll(" ", "\t").trimEnd(),
  ];
  await fc.assert(
    fc.asyncProperty(anyRows, fc.constantFrom(...writers), async (rows, write) => {
      expect(await read(write(rows), {}, 8)).toMatchObject({
        words: rows.map(([text]) => text),
        values: rows.flatMap(([, values]) => values),
      });
    }),
  );
});

test("a file far longer than the format's sample streams, however it is divided", async () => {
  const rows: Rows = Array.from({ length: 3000 }, (_, row) => [
    `w${row}`,
    Float32Array.from({ length: 50 }, (_, i) => Math.sin(row * 50 + i + 1)),
  ]);
  const values = rows.flatMap(([, each]) => Array.from(each));
  for (const file of [binaryFile(rows), textFile(rows), gzipSync(binaryFile(rows, ""))]) {
    for (const chunk of [997, 2 ** 20])
      expect((await read(file, {}, chunk)).values).toEqual(values);
    expect((await read(file, { limit: 2 })).words).toEqual(["w0", "w1"]);
  }
  expect((await read(textFile([...rows, ...rows]))).notes).toContain("3,000 rows whose word");
  const zipped = gzipSync(binaryFile(rows));
  await expect(read(zipped.subarray(0, zipped.length >> 1))).rejects.toThrow(
    /expected 3,000 rows, found 1,\d+ complete/,
  );
});

test("a file cut anywhere is refused, and never gives a wrong row", async () => {
  for (const name of ["word2vec.bin", "word2vec.txt"]) {
    const file = fixture(name);
    const whole = await read(file);
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 600, max: file.length - 30 }), async (length) => {
        const cut = file.subarray(0, length);
        await expect(read(cut)).rejects.toThrow(/expected 40 rows, found \d+ complete/);
        const { values } = await read(cut, { skipBad: true });
        expect(values).toEqual(whole.values.slice(0, values.length));
      }),
      { numRuns: 40 },
    );
  }
});

test("any bytes are read or refused with a message", async () => {
  const damaged = fc.tuple(fc.constantFrom("", "2 2\n", "a 1 2\n"), fc.uint8Array());
  await fc.assert(
    fc.asyncProperty(damaged, ([start, rest]) =>
      read(Buffer.concat([Buffer.from(start), rest])).then(
        ({ words }) => words.length > 0,
        (error) => error instanceof RelataError,
      ),
    ),
  );
});

const good = "a 0.1 0.2 0.3\nb 0.3 0.2 0.1\n";

test.each([
  ["c 0.1 0.2", 'Line 3 ("c") has 2 numbers instead of 3.'],
  ["c 0.1 0.2 0.3 0.4", 'Line 3 ("c") has 4 numbers instead of 3.'],
  ["1990 0.1 0.2", 'Line 3 ("1990") has 2 numbers instead of 3.'],
  ["c 0.1 0,2 0.3", '"0,2", which is not a number'],
  ["c 0.1 NaN 0.3", 'Line 3 ("c") holds NaN or infinity.'],
  ["c 0.1 1e999 0.3", 'Line 3 ("c") holds NaN or infinity.'],
  ["c 0 0.0 -0", 'Line 3 ("c") is a zero vector'],
  ["c 1e30 1 1", 'Line 3 ("c") has values too large'],
])("the row %j is named by its line, and can be skipped", async (row, message) => {
  const file = `${good}${row}\nd 1 2 3\n`;
  await expect(read(file)).rejects.toThrow(message);
  await expect(read(`4 3\n${file}`)).rejects.toThrow("Line 4");
  const { words, notes } = await read(file, { skipBad: true });
  expect(words).toEqual(["a", "b", "d"]);
  expect(notes).toContain(message);
});

test.each<[string, string | Uint8Array, string]>([
  ["a ragged first row", `c 0.1 0.2\n${good}`, "Line 1"],
  ["a binary zero vector", binaryFile([["a", [0, 0]]]), 'Row 1 ("a") is a zero vector'],
  ["too many rows claimed", `99999999999999 3\n${good}`, "impossible size"],
  ["too many dimensions claimed", `2 2000000000\n${good}`, "impossible size"],
  ["a negative size", `-2 3\n${good}`, "impossible size"],
  ["more words than a pack holds", `5000000 3\n${good}`, "at most 4000000"],
  ["more rows than claimed", `1 3\n${good}`, "expected 1 row, found 2"],
  ["a header alone", "5 3\n", "expected 5 rows, found 0"],
  ["decimal commas", "1 2\na 0,1 0,2\n", "not a number"],
  ["nothing", "", "empty"],
  ["a web page", "<html>\n<body>Not found</body>", "not a file of word vectors"],
  ["an endless line", good + "x".repeat(2 ** 21), "longer than 1 MB"],
  ["a zip archive", Buffer.from("504b03041400", "hex"), "Unpack it"],
  ["a fastText model", Buffer.from("ba164f2f0c000000", "hex"), ".vec file"],
  ["a gensim pickle", Buffer.from("80049501", "hex"), "save_word2vec_format"],
  ["broken gzip", Buffer.from("1f8b0800ffffffffffffff", "hex"), "gzip data"],
])("%s is refused", async (_, file, message) => {
  await expect(read(file)).rejects.toThrow(message);
});

test("phrases, repeats and blank words are left out and counted", async () => {
  const file = "a 1 2\nNew_York 2 1\na 5 5\n 3 4\nice cream 1 1\nb 3 1\nc 1 3\n";
  const { words, values, notes } = await read(file, { skipPhrases: true, limit: 2 });
  expect([words, values]).toEqual([
    ["a", "b"],
    [1, 2, 3, 1],
  ]);
  expect(notes).toMatch(/2 phrases.*1 row whose word had come before.*1 row with a blank word/);
});

test("Embedding Projector's two files give back the words and the floats", async () => {
  await fc.assert(
    fc.asyncProperty(anyRows, fc.boolean(), async (rows, wide) => {
      const file = rows.map(([, values]) => `${values.join("\t")}\n`).join("");
      const words = rows.map(([text]) => text);
      const lines = wide ? ["count\tWord", ...words.map((text) => `1\t${text}`)] : words;
      expect(await read(file, { labels: lines.join("\r\n") })).toMatchObject({
        words,
        values: rows.flatMap(([, values]) => values),
      });
    }),
    { seed: 15, numRuns: 40 },
  );
});

test("numbers without their words are refused, but whole numbers may be words", async () => {
  const file = "1.00\t0.10\t0.2\n-0.5\t0.90\t0.2\n";
  await expect(read(file)).rejects.toThrow("numbers but no words");
  await expect(read(file, { labels: "word\ncat\ndog" })).rejects.toThrow("2 vectors but 3 labels");
  await expect(read("cat 0.1 0.2\n", { labels: "cat" })).rejects.toThrow("only numbers");
  expect((await read("7 0.1 0.2\n12 0.3 0.1\n")).words).toEqual(["7", "12"]);
});

test("Numberbatch's words lose their prefix, and one language is kept", async () => {
  const file = "3 2\n/c/de/katze 0.1 0.2\n/c/en/cat 0.3 0.1\n/c/en/ice_cream 0.5 0.1\n";
  expect(await read(file)).toMatchObject({
    words: ["cat", "ice_cream"],
    notes: expect.stringContaining("Left out 1 word of other languages."),
  });
  expect((await read(file, { language: "de" })).words).toEqual(["katze"]);
  await expect(read(file, { language: "fr" })).rejects.toThrow("prefix /c/fr/");
});

test("an old fastText model is named for what it is", async () => {
  const start = new Uint8Array(Int32Array.of(300, 5, 5, 5, 5, 1, 2, 2).buffer);
  await expect(read(start)).rejects.toThrow("a whole fastText model");
});
