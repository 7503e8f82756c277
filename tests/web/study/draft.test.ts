import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import type { Item } from "../../../web/tables/items.ts";

function storage(...entries: [string, string][]) {
  const texts = new Map(entries);
  return {
    getItem: (key: string) => texts.get(key) ?? null,
    setItem: (key: string, text: string) => texts.set(key, text),
    removeItem: (key: string) => texts.delete(key),
  };
}

const persist = vi.fn(async () => true);
const released = readFileSync("tests/fixtures/formats/study-1.json", "utf8");
vi.stubGlobal("localStorage", storage(["relata-study-draft", released]));
vi.stubGlobal("sessionStorage", storage());
vi.stubGlobal("navigator", { storage: { persist } });
vi.stubGlobal("location", { hash: "" });
vi.stubGlobal("addEventListener", () => {});
const { draft, draftWork } = await import("../../../web/ui/study/draft.ts");
const { handOver } = await import("../../../web/ui/study/hand-over.ts");

test("a draft of format 1 opens whole, is kept as a version, and asks for lasting storage", () => {
  expect(draft.value).toMatchObject({ ...JSON.parse(released), version: 2 });
  expect(draft.value?.history.versions).toHaveLength(1);
  expect(persist).toHaveBeenCalledOnce();
});

test("items that are handed over join the draft once, and can be taken back", () => {
  const item: Item = {
    prompt: { kind: "analogy", a: "bee", b: "hive", c: "bear" },
    ...{
      options: ["den", "honey"],
      answers: ["den"],
      extra: { trial_kind: "timed", generated: "yes" },
    },
  };
  handOver([item]);
  handOver([item]);
  expect(draft.value?.items.slice(5)).toMatchObject([
    { kind: "timed", extra: { generated: "yes" } },
  ]);
  expect(location.hash).toBe("#/study?step=items");
  expect(() => handOver([{ ...item, answers: ["cave"] }])).toThrow("not among its options");
  draftWork.undo();
  expect(draft.value?.items).toHaveLength(5);
});
