// Double presses, second tabs and shared computers lose nothing.

import { expect, type Locator, type Page } from "@playwright/test";
import { makeSet } from "../../../web/puzzle/set.ts";
import { elementSnippet, setUrl } from "../../../web/puzzle/snippets.ts";
import { seeded } from "../../../web/statistics/random.ts";
import { button, expectAccessible, pressKeyTwice } from "../page.ts";
import { course, pause, playSample, press, sample, site, test } from "./support.ts";

const playUrl = await setUrl(sample, `${site}play.html`);
const stored = (page: Page, key: string) =>
  page.evaluate((name) => JSON.parse(localStorage[`relata-puzzles:${name}`]), key);
const lines = (page: Page) => page.locator(".puzzles-list .puzzles-line");

/** By mouse or by keyboard, as the seed has it. */
function doublePresser(page: Page, seed: number) {
  const random = seeded(seed);
  return async (target: Locator) => {
    if (random() < 0.5) return target.dblclick();
    await pause();
    await target.focus();
    await pressKeyTwice(page, "Enter");
  };
}

/** A tab that has not heard of the other's changes yet. */
async function staleTab(page: Page): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await tab.goto(page.url());
  return tab;
}

async function draftOf(page: Page, cues: string[]): Promise<void> {
  const puzzles = cues.map((c) => ({
    prompt: { kind: "analogy", a: "a", b: "b", c } as const,
    answers: ["zzq"],
    options: [],
  }));
  await page.goto("./#/puzzles?view=make");
  await page.evaluate(
    (set) => localStorage.setItem("relata-puzzles:draft", set),
    JSON.stringify(makeSet("Mine", puzzles)),
  );
  await page.reload();
}

async function cuesOf(page: Page): Promise<string> {
  const { puzzles } = await stored(page, "draft");
  return puzzles.map(({ prompt }: { prompt: { c: string } }) => prompt.c).join(" ");
}

for (const [seed, where] of ["page", "element"].entries()) {
  test(`a double press in the player's ${where} does one thing`, async ({ page, web }) => {
    web.files.set("", elementSnippet(sample, `${site}relata-puzzles.js`));
    await page.goto(where === "page" ? playUrl : course);
    const twice = doublePresser(page, seed);
    for (const [name, shows] of [
      ["Hint (3 left)", "Hint (2 left)"],
      ["bird", "Right!"],
      ["Next puzzle", "Hint (3 left)"],
      ["Check", "Right!"],
      ["Next puzzle", "is the opposite of"],
      ["Skip", "Skipped."],
      ["See the result", "You took 1 hint."],
      ["Play again", "Attempt 1 was set aside."],
      ["Undo", "You took 1 hint."],
      ["Next student", "Hint (3 left)"],
    ] as const) {
      if (name === "Check") await page.getByLabel("Your answer").fill("flower");
      await twice(button(page, name));
      await expect(page.getByText(shows)).toBeVisible();
    }
  });
}

test("a double press on the author's screen does one thing, and each can be undone", async ({
  page,
}) => {
  await draftOf(page, ["p", "q", "r", "s"]);
  const twice = doublePresser(page, 3);
  for (const [name, cues] of [
    ["Remove puzzle 1", "q r s"],
    ["Remove puzzle 1", "r s"],
    ["Move puzzle 2 up", "s r"],
    ["Start over", ""],
    ["Undo", "s r"],
    ["Undo", "q s r"],
  ] as const) {
    if (name === "Undo") await page.reload();
    await twice(button(page, name));
    expect(await cuesOf(page)).toBe(cues);
  }
  await twice(button(page, "Add 10 at random"));
  await expect(lines(page)).toHaveCount(13);
});

test("two tabs take turns on the draft, and neither loses the other's work", async ({ page }) => {
  await draftOf(page, ["p", "q", "r", "r", "s", "t", "u"]);
  const stale = await staleTab(page);
  await press(stale, "Edit puzzle 4");
  await stale.getByLabel("Word C").fill("v");
  await press(page, "Remove puzzle 1");
  await press(stale, "Keep changes");
  expect(await cuesOf(stale)).toBe("q r v s t u");
  const random = seeded(4);
  let cues = ["q", "r", "v", "s", "t", "u"];
  for (const tab of [page, stale, page, stale]) {
    const cue = cues[Math.floor(random() * cues.length)];
    await button(tab.getByRole("listitem").filter({ hasText: `:: ${cue} :` }), /^Remove/).click();
    cues = cues.filter((each) => each !== cue);
    expect(await cuesOf(tab)).toBe(cues.join(" "));
  }
  for (const tab of [stale, page, page, page]) await press(tab, "Undo");
  expect(await cuesOf(page)).toBe("q r v s t u");
});

test("a stale tab cannot overwrite a result, and the next student starts afresh", async ({
  page,
}) => {
  await page.goto(playUrl);
  const stale = await staleTab(page);
  await playSample(page);
  await press(stale, "Hint (3 left)");
  await expect(stale.getByText("You took no hints.")).toBeVisible();

  const next = await staleTab(page);
  await expect(next.getByText("Was that you?")).toBeVisible();
  await expectAccessible(next);
  await press(next, "No, start my own");
  await expect(next.getByText("1 of 3")).toBeVisible();
  await next.reload();
  await press(next, "Undo");
  await expect(next.getByText("You beat the model!")).toBeVisible();
});

test("Back after New round shows the round as it was left, also with large text", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto("./#/puzzles?round=1");
  await press(page, "Skip");
  await page.goto("./#/puzzles?round=2");
  await press(page, /^Hint/);
  await page.goBack();
  await expect(page.getByText("Skipped.")).toBeVisible();
  await page.addStyleTag({ content: ".play-lane { font-size: 200% !important }" });
  const height = async (name: string) =>
    (await page.locator(".play-lane").getByText(name).boundingBox())?.height;
  expect(await height("Model")).toBe(await height("You"));
});
