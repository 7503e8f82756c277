import { expect, test } from "vitest";
import { nodeCore } from "../../../web/cli/files.ts";
import { Draft } from "../../../web/engine/pack/draft.ts";
import { Store } from "../../../web/engine/pack/store.ts";
import { Vocabulary } from "../../../web/engine/pack/vocabulary.ts";

test("in shards too large to list, a word is found by any spelling of its key", async () => {
  const core = await nodeCore();
  const count = 110_000;
  const word = (at: number) => `Café_${at.toString(36)}`;
  const writer = new core.ShardWriter(1, true, 1);
  for (let at = 0; at < count; at++) writer.add(word(at), Float32Array.of(1));
  const infos = new Uint8Array(3 * count);
  const { draft } = await Draft.ofWords({ name: "Large", seed: 1, writer, infos, negatives: [] });
  writer.delete();
  const store = await Store.open(core, draft.read);
  await store.needAllWords();
  const vocabulary = new Vocabulary(store);
  const [start, size] = store.wordRange(7);
  expect(size).toBeGreaterThan(512);
  for (const id of [0, start - 1, start, start + 1, start + 300, start + size - 1, count - 1]) {
    const typed = vocabulary.text(id).replace("Café_", "cafe ");
    expect(await vocabulary.find(typed)).toBe(id);
    expect(await vocabulary.find(`${typed} x`)).toBeUndefined();
  }
  store.pack.delete();
});
