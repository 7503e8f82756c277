import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { integrityOf, parseCopy, parseList, pathIn } from "../../../web/ui/offline/formats.ts";

describe.each([
  ["site-files-1.json", parseList],
  ["offline-copy-1.json", parseCopy],
])("%s", (name, parse) => {
  const sample = JSON.parse(readFileSync(`tests/fixtures/formats/${name}`, "utf8"));

  test("opens, and a newer version is refused", () => {
    expect(parse(sample)).toEqual(sample);
    expect(() => parse({ ...sample, version: 2 })).toThrow("made by a newer Relata");
  });

  test("any files survive, and anything else in their place is named", () => {
    const file = fc.record({ path: fc.string(), hash: fc.string(), bytes: fc.nat() });
    fc.assert(
      fc.property(fc.array(file), (files) => {
        expect(parse(JSON.parse(JSON.stringify({ ...sample, files }))).files).toEqual(files);
      }),
    );
    fc.assert(
      fc.property(fc.jsonValue(), (file) => {
        expect(() => parse({ ...sample, files: [file] })).toThrow('"files.0');
      }),
    );
  });
});

test("integrity values are those of Node's SHA-256", () =>
  fc.assert(
    fc.asyncProperty(fc.uint8Array(), async (bytes) => {
      expect(await integrityOf(bytes)).toBe(
        `sha256-${createHash("sha256").update(bytes).digest("base64")}`,
      );
    }),
  ));

test("a query or a fragment does not change which file an address names", () => {
  const site = "https://example.org/relata/";
  fc.assert(
    fc.property(fc.constantFrom("?", "#"), fc.string(), (mark, rest) => {
      expect(pathIn(site, site + mark + rest)).toBe("index.html");
      expect(pathIn(site, `${site}play.html${mark}${rest}`)).toBe("play.html");
      expect(pathIn(site, `https://example.org/relata-2/${mark}${rest}`)).toBeUndefined();
    }),
  );
});
