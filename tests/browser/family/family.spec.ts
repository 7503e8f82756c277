import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button, downloaded, expectAccessible, savedCsv } from "../page.ts";
import { test } from "../study/helpers.ts";

const atEpoch = (page: Page, epoch: string) =>
  expect(page.locator(".family-epoch")).toHaveText(`Epoch ${epoch}`, { timeout: 90_000 });
const answers = (page: Page) => page.getByRole("list", { name: "Most active answers" });
const saved = async (page: Page, name: string) => String(await downloaded(page, name));

test("pauses, steps, scrubbing and a reload all give the numbers of a straight run", async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("./#/family?epochs=1000&epoch=1000");
  await atEpoch(page, "1,000");
  const straight = await saved(page, "Rival answers: save CSV");

  await button(page, "Reset").click();
  await atEpoch(page, "0");
  await button(page, "Step").click();
  await atEpoch(page, "10");
  await page.getByLabel("Speed").selectOption("slow");
  await button(page, "Play").click();
  await button(page, "Pause").click();
  await page.getByLabel("Speed").selectOption("fast");
  await button(page, "Play").click();
  await atEpoch(page, "1,000");
  expect(await saved(page, "Rival answers: save CSV")).toBe(straight);

  await page.getByLabel("Timeline").fill("26");
  await atEpoch(page, "500");
  await expect(answers(page)).toContainText("Stripe son");
  const early = await answers(page).innerText();
  await expect(page).toHaveURL(/epoch=500/);
  await page.reload();
  await atEpoch(page, "500");
  await expect.poll(() => answers(page).innerText()).toBe(early);
  expect(await saved(page, "The families: save SVG")).toContain("<svg");
  expect(fetched.filter((url) => url.includes("/pack/"))).toEqual([]);
});

test("ten runs are shown beside the published test, and the network answers any question", async ({
  page,
}) => {
  await page.goto("./#/family?world=1");
  await button(page, "Run ten").click();
  const tests = page.getByRole("region", { name: "Paired tests" });
  await expect(tests).toContainText(/Stripe daughterhighert\(9\) = .*t\(9\) = 7\.75, p < \.001/);
  expect(await savedCsv(page, "Paired tests: save CSV")).toMatchObject([
    { Against: "Stripe daughter", Published: "t(9) = 7.75, p < .001", seed: "1" },
  ]);
  await page.getByText("Every run").click();
  await expect(page.getByRole("region", { name: "Every run" }).getByRole("row")).toHaveCount(12);
  await page.getByLabel("Ask about").selectOption({ label: "Stripe son" });
  await page
    .getByRole("combobox", { name: "Relation", exact: true })
    .selectOption({ label: "brother_of" });
  await expect(answers(page).getByRole("listitem").first()).toHaveText(
    /Stripe daughter (0\.9|1\.0)/,
  );
  await button(page, "Edit").click();
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 340, height: 700 });
  await expectAccessible(page);
  await expect.poll(() => tests.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("results survive scrubbing and a reload, and Run ten follows a setting at once", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto("./#/family?world=7&edit=1");
  await page.getByLabel("Epochs").fill("600");
  await button(page, "Run ten").click();
  await atEpoch(page, "600");
  const tests = page.getByRole("region", { name: "Paired tests" });
  const found = await tests.innerText();
  await expect.poll(() => tests.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await page.getByLabel("Timeline").fill("1");
  await expect(page).toHaveURL(/epoch=10\b/);
  await page.reload();
  await expect.poll(() => tests.innerText()).toBe(found);
  await atEpoch(page, "10");

  const rows = await savedCsv(page, "Export representations");
  const values = (column: string) => [...new Set(rows.map((row) => row[column]))];
  expect([values("seed").length, values("epoch").length, values("epoch").at(-1)]).toEqual([
    10,
    31,
    "600",
  ]);
  expect(rows).toHaveLength(10 * 31 * values("subject").length);
  expect(values("unit 6").length).toBeGreaterThan(100);
});

test("a double press removes one fact, and removals are undone after a reload", async ({
  page,
}) => {
  await page.goto("./#/family?edit=1");
  const facts = page.getByRole("button", { name: /^Remove Solid dog ./ });
  await facts.first().waitFor();
  const count = await facts.count();
  await facts.first().dblclick({ delay: 60 });
  await expect(facts).toHaveCount(count - 1);
  await facts.first().click();
  await expect(facts).toHaveCount(count - 2);
  await page.getByRole("combobox", { name: "World", exact: true }).selectOption("2");
  await page.reload();
  for (const [said, left] of [
    ["Left your edited world.", count - 2],
    ["Removed “Solid dog", count - 1],
    ["Removed “Solid dog", count],
  ] as const) {
    await expect(page.getByText(said)).toBeVisible();
    await button(page, "Undo").click();
    await expect(facts).toHaveCount(left);
  }
  await expect(button(page, "Undo")).toBeHidden();

  await page.getByLabel("New person").fill("solid  SON");
  await button(page, "Add person").click();
  await expect(page.getByRole("alert")).toContainText('"Solid son" is already in this world.');
});

test("edits survive a reload, export, and are undone by Back", async ({ page }) => {
  await page.goto("./#/family?edit=1");
  await page.getByLabel("Owner of Stripe dog").selectOption({ label: "Stripe mother" });
  await expect(page.getByText("mother's dog")).toBeVisible();
  await page.getByLabel("New person").fill("<b>Cousin</b>");
  await button(page, "Add person").click();
  await expect(button(page, "Remove <b>Cousin</b>")).toBeVisible();
  await button(page, "Withhold Solid dog has fur").click();
  const shownFact = page.getByLabel("Withheld fact").locator(":checked");
  await expect(shownFact).toHaveText("Solid dog has");
  await page.getByLabel("Withheld fact").selectOption({ label: "Solid dog walked_by" });
  await button(page, "Withhold Solid dog is_a dog").click();
  await expect(shownFact).toHaveText("Solid dog is_a");
  await page.getByLabel("New fact's relation").fill("chases");
  await page.getByLabel("New fact's object").fill("Stripe dgo");
  await button(page, "Add fact").click();
  await expect(page.getByText('misspelling of "Stripe dog"')).toBeVisible();
  await page.getByLabel("New fact's object").fill("Stripe dog");
  await button(page, "Add fact").click();
  await expect(button(page, "Remove Solid dog chases Stripe dog")).toBeVisible();
  await page.getByLabel("Integration units").fill("20");
  await page.keyboard.press("Enter");

  await page.reload();
  await expect(page.getByLabel("Integration units")).toHaveValue("20");
  const table = await saved(page, "Export this world");
  for (const row of [
    "Stripe dog,walked_by,Stripe mother",
    "Solid dog,has,fur,withheld",
    "chases",
  ]) {
    expect(table).toContain(row);
  }
  await page.goBack();
  await expect(page.getByLabel("Integration units")).toHaveValue("16");
});

test("bad worlds, links and rates are explained, and lose nothing", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto("./#/family?edit=1");
  const bands = readFileSync("docs/examples/two-bands.csv", "utf8");
  const upload = (text: string) =>
    page
      .getByLabel("Import a world")
      .setInputFiles({ name: "w.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await upload(bands.replace("Rock singer,is_a", "Rock signer,is_a"));
  await expect(page.getByRole("alert")).toContainText('Row 3: "Rock signer"');
  await button(page, "Export this world").scrollIntoViewIfNeeded();
  await expect(page.getByRole("alert")).toBeInViewport();
  await expect(button(page, "Remove Solid dog")).toBeVisible();
  await upload(bands);
  await expect(button(page, "Remove Jazz van")).toBeVisible();

  await page.goto("./#/family?rate=50&epoch=1000&results=1");
  await expect(page.getByRole("alert")).toContainText("Training diverged");
  expect(await page.locator("main").innerHTML()).not.toContain("NaN");
  await page.goto("./#/family?integration=999");
  await expect(page.getByRole("alert")).toContainText("from 1 to 64");
  await button(page, "Start afresh").click();
  await atEpoch(page, "0");
});

test("no label of a crowded map covers another label or a dot", async ({ page }) => {
  await page.goto("./#/family?world=hinton&epochs=3000&epoch=3000");
  await atEpoch(page, "3,000");
  const map = page.getByRole("img", { name: /^A map/ });
  await expect(map.locator("text")).toHaveCount(24);
  const covered = await map.evaluate((svg) => {
    const parts = [...svg.querySelectorAll<SVGGraphicsElement>("text, circle")];
    const meet = (p: DOMRect, q: DOMRect) =>
      Math.min(p.x + p.width, q.x + q.width) - Math.max(p.x, q.x) > 4 &&
      Math.min(p.y + p.height, q.y + q.height) - Math.max(p.y, q.y) > 4;
    return parts
      .filter((part) => part.textContent)
      .filter((text) => parts.some((part) => part !== text && meet(text.getBBox(), part.getBBox())))
      .map((text) => text.textContent);
  });
  expect(covered).toEqual([]);
});

test("the arrowhead of the untaught fact is not hidden behind a name", async ({ page }) => {
  await page.goto("./#/family");
  const name = page.locator("text", { hasText: /^daughter \d/ }).last();
  const [label, arrow] = [
    await name.boundingBox(),
    await page.locator(".family-untaught").boundingBox(),
  ];
  expect(arrow?.y).toBeGreaterThan((label?.y ?? Infinity) + (label?.height ?? 0) / 2);
});
