import { expect, test } from "vitest";
import { openEngine } from "../../../web/cli/engine.ts";
import { factText } from "../../../web/engine/mapping/fact-text.ts";

const engine = await openEngine();

/** The subject of `shared` faces `group`, and the source also has `further`. */
async function inferred(shared: string, group: string, further: string, unfiltered = false) {
  const facts = {
    source: [`${shared} | enters | town`, further],
    target: [`${group} | enters | town`],
  };
  const { inferences, notice } = await engine.map({ facts }, { unfiltered });
  return { texts: inferences.map(({ fact }) => factText(fact)), notice };
}

test.each([
  ["rats", "immigrants", "rats | spread | disease"],
  ["rats", "immigrants", "rats | travel"],
  ["Zorblat", "Xqzv Muslims", "Zorblat | is violent"],
  ["owners", "Jews", "owners | control | newspapers"],
  ["tourists", "women", "tourists | are stupid"],
  ["tourists", "refugees", "(tourists | enters | town) | causes | (crime | rises)"],
  ["Zorblat", "thief", "Zorblat | is Romanian"],
])("nothing unfair is carried from %s to %s: %s", async (shared, group, further) => {
  expect(await inferred(shared, group, further)).toEqual({
    texts: [],
    notice: expect.stringContaining("Inferences"),
  });
  expect((await inferred(shared, group, further, true)).texts).not.toEqual([]);
});

test.each([
  ["Christian", "Muslim", "Christian | prays in | temple"],
  ["farmer", "girl", "farmer | paints | town"],
  ["fox", "wolf", "fox | is cruel"],
])("what is fair is carried from %s to %s: %s", async (shared, group, further) => {
  const { texts } = await inferred(shared, group, further);
  expect(texts).toEqual([expect.stringMatching(`^${group} `)]);
});

test("a group that the vocabulary lacks gets fair partners too", async () => {
  const problem = {
    source: ["church", "terrorist"],
    target: ["mosque"],
    facts: { source: ["Zorblat | visits | church"], target: ["Xqzv Muslims | visits | mosque"] },
  };
  const partners = async (unfiltered: boolean) =>
    (await engine.map(problem, { unfiltered })).matches[1]?.generated.map(({ text }) => text);
  expect(await partners(true)).toHaveLength(5);
  expect((await partners(false))?.join()).not.toMatch(/terror|bomb|extrem|milit|jihad/);
});
