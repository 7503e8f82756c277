import fc from "fast-check";
import { zlibSync } from "fflate";
import { expect, test, vi } from "vitest";
import { Files } from "../../../web/engine/pack/files.ts";
import { hashOf } from "../../../web/engine/pack/manifest.ts";
import { readSpellings, writeSpellings } from "../../../web/engine/pack/spellings.ts";
import { spellingKey } from "../../../web/text/normalise.ts";

const plain = new TextEncoder().encode("RLWD and so on");
const storedAs = async (bytes) => ({ hash: await hashOf(bytes), bytes: bytes.length });

test("a compressed file is given as it was", async () => {
  const [packed, use] = [zlibSync(plain), vi.fn()];
  await new Files(async () => packed).load("links", await storedAs(packed), use);
  expect(use).toHaveBeenCalledExactlyOnceWith(plain);
});

test("a bulk download waits while a question's file is on its way", async () => {
  const stored = await storedAs(plain);
  let arrive = () => {};
  const files = new Files(
    () =>
      new Promise((resolve) => {
        arrive = () => resolve(plain);
      }),
  );
  const urgent = files.load("links", stored, () => {});
  const load = vi.fn(async () => {});
  const bulk = files.inBulk(9, load);
  await new Promise((resume) => setTimeout(resume, 20));
  expect(load).not.toHaveBeenCalled();
  arrive();
  await Promise.all([urgent, bulk]);
  expect(load).toHaveBeenCalledTimes(9);
});

test("spellings are read as they were written, unless an id is not a scanned word's", () => {
  const entry = fc
    .record({
      id: fc.nat(99),
      text: fc.string({ unit: "grapheme" }),
      frequency: fc.nat(255),
      blocked: fc.boolean(),
    })
    .map((each) => ({ ...each, key: spellingKey(each.text) }));
  fc.assert(
    fc.property(fc.array(entry, { minLength: 1 }), (entries) => {
      expect(readSpellings(writeSpellings(entries), 100)).toEqual(entries);
      expect(() => readSpellings(writeSpellings(entries), entries[0].id)).toThrow(/damaged/);
    }),
  );
});
