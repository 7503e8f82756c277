import fc from "fast-check";
import { expect, test } from "vitest";
import { StoredWork } from "../../../web/storage/stored-work.ts";

function browser(limit = Infinity) {
  const texts = new Map();
  const storage = {
    getItem: (key) => texts.get(key) ?? null,
    removeItem: (key) => texts.delete(key),
    setItem(key, text) {
      if ([...new Map(texts).set(key, text).values()].join("").length > limit) throw new Error();
      texts.set(key, text);
    },
  };
  const format = {
    key: "list",
    empty: () => [],
    parse: (text) => [...JSON.parse(text).items],
    write: (items) => (items.length > 0 ? JSON.stringify({ items }) : null),
  };
  return { texts, tab: () => new StoredWork(format, () => storage) };
}

const add = (tab, item) => tab.update((items) => [...items, item]);
const remove = (tab, item) =>
  tab.update((items) => items.filter((each) => each !== item), `Removed ${item}.`);

test("undo goes several steps back after a reload, and keeps another tab's work", () => {
  const { tab } = browser();
  const [one, other] = [tab(), tab()];
  for (const item of "ab") add(one, item);
  for (const item of "ab") remove(one, item);
  add(other, "c");
  const reloaded = tab();
  reloaded.undo();
  reloaded.undo();
  expect(reloaded.state).toMatchObject({ value: ["a", "b", "c"], steps: [] });
});

test("undoing a replacement sets the newer work aside", () => {
  const work = browser().tab();
  add(work, "old");
  work.replace(["new"], "Started anew.");
  add(work, "more");
  work.undo();
  expect(work.state.value).toEqual(["old"]);
  work.undo();
  expect(work.state.value).toEqual(["new", "more"]);
});

test("two stale tabs lose nothing, whatever they do in turn", () => {
  const actions = fc.array(fc.tuple(fc.nat(1), fc.constantFrom("add", "remove", "undo"), fc.nat()));
  fc.assert(
    fc.property(actions, (done) => {
      const { tab } = browser();
      const tabs = [tab(), tab()];
      const added = [];
      for (const [which, action, pick] of done) {
        const work = tabs[which];
        if (action === "add") add(work, `item ${added.push(`item ${added.length + 1}`)}`);
        if (action === "remove") remove(work, work.state.value[pick % work.state.value.length]);
        if (action === "undo") work.undo();
      }
      const last = tab();
      while (last.state.steps.length > 0) last.undo();
      expect(last.state.value.toSorted()).toEqual(added.toSorted());
    }),
  );
});

test("what cannot be read is never written over", () => {
  const { texts, tab } = browser();
  texts.set("list", "{}");
  const work = tab();
  add(work, "a");
  expect(work.state).toMatchObject({ value: ["a"], problem: expect.stringContaining("untouched") });
  expect(texts.get("list")).toBe("{}");
});

test("old steps give way when storage is full, and then the user is told", () => {
  const { tab } = browser(200);
  const work = tab();
  for (const item of "abcdef") add(work, item);
  for (const item of "abcde") remove(work, item);
  expect(tab().state).toMatchObject({ value: ["f"], steps: [{ what: "Removed e." }] });
  add(work, "x".repeat(300));
  add(work, "y");
  expect(work.state.value).toHaveLength(3);
  expect(work.state.problem).toContain("blocked or full");
});
