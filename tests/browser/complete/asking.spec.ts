import { expect, test } from "@playwright/test";
import { featureGroups } from "../../../web/engine/types.ts";
import { button, expectAccessible, savedCsv } from "../page.ts";
import { answers, ask, blank, expectAnswers, field, unfold } from "./helpers.ts";

const typeOf = (cue: string, missing: "first" | "second" = "first") =>
  ({ kind: "relation", relation: "1a", cue, missing }) as const;
const analogy = { kind: "analogy", a: "sedan", b: "car", c: "robin" } as const;
const analogyLink = "./#/?a=sedan&b=car&c=robin";

test("opens on an answered example, and follows typing and the keyboard", async ({ page }) => {
  await page.goto("./");
  await expectAnswers(page, typeOf("robin"));

  await field(page, "Word").fill("");
  await expect(page.getByText("Fill in the blanks")).toBeVisible();
  await expect(answers(page)).toHaveCount(0);
  await page.keyboard.type("viol");
  const suggestion = await page.getByRole("option").first().innerText();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(field(page, "Word")).toHaveValue(suggestion);
  await expectAnswers(page, typeOf(suggestion));

  await field(page, "Word").fill("bottle");
  await page.keyboard.press("Tab");
  await page.keyboard.type("made of");
  await page.keyboard.press("Enter");
  await expect(button(page, "Relation: is made of")).toBeFocused();
  const madeOf = { kind: "relation", relation: "2g", cue: "bottle", missing: "second" } as const;
  await expectAnswers(page, madeOf);

  await page.reload();
  await expectAnswers(page, madeOf);
  await page.goBack();
  await expectAnswers(page, typeOf("bottle"));
});

test("asks for the other word of the sentence", async ({ page }) => {
  await page.goto("./");
  await expectAnswers(page, typeOf("robin"));
  const answer = await blank(page).innerText();
  await button(page, "Ask for the other word").click();
  await expect(field(page, "Word")).toHaveValue(answer);
  await expectAnswers(page, typeOf(answer, "second"));
});

test("relata is the default, gives reasons, and says when it is unsure", async ({ page }) => {
  await page.goto("./");
  await expect(button(page, /^relata ours/)).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText(/draws on WordNet and on model-labelled/)).toBeVisible();
  await expectAnswers(page, typeOf("robin"));
  await answers(page).nth(1).click();
  const why = page.getByRole("region", {
    name: `Why “${await answers(page).nth(1).innerText()}”?`,
  });
  await expect(why.getByRole("rowheader")).toHaveCount(featureGroups.length);

  await page.goto("./#/?a=carpet&b=jealousy&c=although");
  await expect(page.getByText(/^relata is unsure/)).toBeVisible();
});

test("the paper's model and its settings are in the address and in the exports", async ({
  page,
}) => {
  await page.goto(analogyLink);
  await button(page, /^bart-gen published/).click();
  await expectAnswers(page, analogy, { model: "bart-gen" });

  await button(page, "Settings").click();
  await page.getByLabel("Variance").fill("-1");
  await expect(page.getByText("Give a number from 0.001")).toBeVisible();
  await page.getByLabel("Variance").fill("500");
  await page.getByLabel(/^Power/).fill("2");
  await page.getByLabel("own words").check();
  await page.getByLabel("Allow slurs").check();
  await field(page, "Rank of any word").fill("fish");
  await page.reload();

  const settings = { sigma2: 500, power: 2, includeQuery: true, unfiltered: true };
  const options = { model: "bart-gen", ...settings, rankOf: ["fish"] } as const;
  await expectAnswers(page, analogy, { ...options, rankOf: [] });
  const { ranks, pack } = await ask(analogy, { ...options, rankOf: ["fish"] });
  const rank = ranks[0]?.rank?.toLocaleString("en");
  await expect(page.locator("output")).toContainText(`${rank} of`);
  await unfold(page, "Pictures of the relation");
  await unfold(page, "Models side by side");
  await expect(page.locator('[data-current="true"]')).toContainText(`“fish”: rank ${rank}`);

  const stamp = { sigma2: "500", power: "2", unfiltered: "true", include_query: "true", pack };
  for (const name of ["Answers", "Models side by side", "Shared relations", "Path to the answer"]) {
    expect((await savedCsv(page, `${name}: save CSV`))[0]).toMatchObject(stamp);
  }
});

test("says how it read a word, and offers near spellings of an unknown one", async ({ page }) => {
  await page.goto("./#/?a=SEDAN&b=purple+car&c=robbin&power=-3");
  await expect(page.getByText("“robbin” is not in the vocabulary")).toBeVisible();
  await expect(page.getByText("power=-3, which cannot be used")).toBeVisible();
  await expect(field(page, "Word C")).toHaveAttribute("aria-invalid", "true");
  await expect(answers(page)).toHaveCount(0);
  await expectAccessible(page);

  await button(page, "robin").click();
  await expect(page.getByText("“SEDAN” was read as “sedan”")).toBeVisible();
  await expect(page.getByText("composed from “purple” + “car”")).toBeVisible();

  await page.goto("./#/?word=robin&relation=<b>kin</b>");
  await expect(page.getByRole("alert")).toContainText('no relation "<b>kin</b>"');
});

test("names the relations between two words", async ({ page }) => {
  await page.goto("./");
  await button(page, "Two words").click();
  await field(page, "First word").fill("Lisbon");
  await field(page, "Second word").fill("Portugal");
  await page.keyboard.press("Escape");
  await expect(button(page, /^is the capital of/)).toBeVisible();
  await expectAccessible(page);
  const rows = await savedCsv(page, "Relations: save CSV");
  const probabilities = rows.map(({ probability }) => Number(probability));
  expect(probabilities).toEqual(probabilities.toSorted((p, q) => q - p));
  expect(rows.filter(({ code }) => code === "e36")).toHaveLength(2);
  await button(page, "Ask BART instead").click();
  await expect(page.getByText(/^BART gives/)).toBeVisible();
  await button(page, "Ask relata instead").click();
  await expect(page.getByText(/^relata gives/)).toBeVisible();
  await button(page, /^is the capital of/).click();
  await expectAnswers(page, { kind: "relation", relation: "e36", cue: "Lisbon", missing: "first" });
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 340],
] as const) {
  test(`is accessible and fits the screen: ${colorScheme}, ${width} pixels`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.goto("./");
    await unfold(page, "Pictures of the relation");
    await unfold(page, "Models side by side");
    await button(page, "Shared relations: table").click();
    await button(page, "Settings").click();
    await expect(page.getByRole("region", { name: "Models side by side" })).toBeVisible();
    await expectAccessible(page);

    await button(page, /^Relation:/).click();
    await expect(page.getByRole("group", { name: "Class inclusion" })).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await field(page, "Word").fill("car");
    await expect(page.getByRole("option").first()).toBeVisible();
    await expectAccessible(page);
  });
}

test("a phone reaches the other screens through the menu", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto("./");
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Family lab" }).click();
  await expect(page).toHaveURL(/#\/family/);
  await expect(page.getByRole("navigation", { name: "Main" })).toBeHidden();
});

test("typed words outlive a look at another kind of question", async ({ page }) => {
  await page.goto("./#/?a=hand&b=glove&c=head");
  await expect(field(page, "Word C")).toHaveAttribute("autocorrect", "off");
  await field(page, "Word C").fill("foot");
  await button(page, "Two words").click();
  await expect(field(page, "First word")).toHaveValue("bee");
  await button(page, "Analogy").click();
  await expect(field(page, "Word C")).toHaveValue("foot");
});

test("a slip inside a phrase is mended, and on a phone suggestions leave the answer in sight", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto("./#/?a=sedan&b=car&c=polar+baer");
  await button(page, "bear").click();
  await expect(field(page, "Word C")).toHaveValue("polar bear");

  await field(page, "Word A").fill("tru");
  const list = await page.getByRole("listbox", { name: "Suggestions" }).boundingBox();
  const answer = await blank(page).boundingBox();
  expect(list?.y).toBeGreaterThan((answer?.y ?? 0) + (answer?.height ?? 0));
});
