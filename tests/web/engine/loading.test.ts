import fc from "fast-check";
import { expect, test } from "vitest";
import { openEngine } from "../../../web/cli/engine.ts";
import { nodeCore } from "../../../web/cli/files.ts";
import { Engine } from "../../../web/engine/engine.ts";
import { bundlesOf } from "../../../web/engine/pack/bundles.ts";
import { fileName, fileNames, parseManifest } from "../../../web/engine/pack/manifest.ts";
import { Store } from "../../../web/engine/pack/store.ts";
import { openWatched, robin, shippedFile } from "./support.ts";

const manifestBytes = shippedFile("manifest.json");
const manifest = await parseManifest(manifestBytes);

test("a provisional answer reads a small part of the pack, and says so", async () => {
  const { engine, files } = await openWatched();
  expect((await engine.ask(robin, { provisional: true })).provisional).toBe(true);
  expect(files.length).toBeLessThan(20);
  expect((await engine.ask(robin)).provisional).toBe(false);
  expect(new Set(files).size).toBe(files.length);
});

test("options get the same scores whatever was loaded before", async () => {
  const whole = await openEngine();
  await whole.store.needWordsAndLinks();
  const options = { options: ["bird", "nest", "thrushes"] };
  expect(await (await openEngine()).ask(robin, options)).toEqual(await whole.ask(robin, options));
});

test("every word is found from its spelling with only the manifest loaded", async () => {
  const whole = await openEngine();
  await whole.loadAll();
  const fresh = await openEngine();
  const edges = manifest.wordShards.flatMap(({ start }) => [Math.max(0, start - 1), start]);
  for (const id of edges)
    expect(await fresh.vocabulary.find(whole.vocabulary.text(id).toUpperCase())).toBe(id);
});

test.each([
  ["cut short", (bytes) => bytes.slice(0, -1), /is cut short/],
  ["corrupt", (bytes) => bytes.map((byte, at) => byte ^ Number(at === 999)), /hash is wrong/],
  [
    "missing",
    () => {
      throw new Error("404");
    },
    /could not be read: 404/,
  ],
])("a shard that is %s gives an error, and asking again recovers", async (_, damage, message) => {
  let broken = true;
  const victim = fileNames(manifest)[40];
  const { engine } = await openWatched((bytes, file) =>
    broken && file === victim ? damage(bytes) : bytes,
  );
  await expect(engine.ask(robin)).rejects.toThrow(message);
  broken = false;
  expect((await engine.ask(robin)).answers).toEqual(
    (await (await openEngine()).ask(robin)).answers,
  );
});

test("a damaged copy in a cache is replaced without an error", async () => {
  const { engine } = await openWatched((bytes, _, fresh) => (fresh ? bytes : bytes.slice(1)));
  expect((await engine.ask(robin, { provisional: true })).answers).toHaveLength(10);
});

test("a manifest with any byte changed is refused", () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(manifestBytes.length - 1),
      fc.integer({ min: 1, max: 127 }),
      async (at, flip) => {
        const changed = manifestBytes.with(at, manifestBytes[at] ^ flip);
        await expect(parseManifest(changed)).rejects.toMatchObject({ name: "RelataError" });
      },
    ),
  ));

test("a newer pack is named as such", () =>
  expect(
    parseManifest(new TextEncoder().encode('{"format":"relata-pack","version":99}')),
  ).rejects.toThrow(/newer version/));

/** The shipped pack as the site serves it, with `alter` between each bundle and the engine. */
async function openBundled(alter = (bytes: Uint8Array) => bytes) {
  const bundles = new Map<string, Uint8Array>();
  for (const { name, members } of bundlesOf(manifest)) {
    const shards = members.map(({ stored }) => shippedFile(fileName("words", stored)));
    bundles.set(await name(), Buffer.concat(shards));
  }
  const files: string[] = [];
  const read = async (file: string) => {
    files.push(file);
    return bundles.has(file) ? alter(bundles.get(file)) : shippedFile(file);
  };
  return { engine: new Engine(await Store.open(await nodeCore(), read, read)), files };
}

test("with bundles, every word comes in a few requests, and only once", async () => {
  const { engine, files } = await openBundled();
  await engine.loadAll();
  expect(engine.store.hasAllWords).toBe(true);
  expect(files.length).toBeLessThan(60);
  expect(new Set(files).size).toBe(files.length);
  expect(await engine.ask(robin)).toEqual(await (await openEngine()).ask(robin));
});

test.each([
  ["cut short", (bytes) => bytes.slice(0, 9000)],
  ["corrupt", (bytes) => bytes.map((byte, at) => byte ^ Number(at === 9000))],
  [
    "missing",
    () => {
      throw new Error("404");
    },
  ],
])("a bundle that is %s gives way to the pack's own files", async (_, damage) => {
  const { engine } = await openBundled(damage);
  expect(await engine.ask(robin)).toEqual(await (await openEngine()).ask(robin));
});
