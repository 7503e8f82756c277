import { expect, test } from "@playwright/test";
import { expectAccessible, press, savedCsv } from "../page.ts";

test("analogues lead to a new question, and generated items reach a study and its predictors", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await page.goto("#/?a=bird&b=nest&c=bee");
  await page.getByText("More like this").click();
  const pair = page
    .getByRole("list", { name: /^Pairs like bee/ })
    .getByRole("link")
    .first();
  const far = await pair.innerText();
  await page.getByRole("slider", { name: "Distance" }).press("Home");
  await expect(pair).not.toHaveText(far);
  const [first] = (await pair.innerText()).split(" : ");
  await pair.click();
  await expect(page.getByLabel("Word C")).toHaveValue(first);
  await expect(page.getByLabel("Word C")).toBeInViewport();

  await page.goto("#/study");
  await press(page, /^Start with your own items/);
  await page.getByText("Generate items").click();
  await page.getByRole("spinbutton", { name: "Items" }).fill("4");
  await press(page, "Generate");
  await page.locator(".stimuli-items").getByRole("checkbox").first().uncheck();
  const kept = (await page.locator(".stimuli-items strong").allInnerTexts()).slice(1);
  await expectAccessible(page);
  // The review outlasts a look at another step.
  await page.getByRole("link", { name: "Wording" }).click();
  await expect(page.getByText("What participants read")).toBeVisible();
  await page.goBack();
  await page.getByText("Generate items").click();
  await expect(page.getByRole("spinbutton", { name: "Items" })).toHaveValue("4");
  await press(page, "Add 3 to the study");
  await page.getByText("Predictors and vectors").click();
  const rows = await savedCsv(page, "Predictors");
  expect(rows.map(({ d }) => d)).toEqual(kept);
  for (const { distance } of rows) expect(Number(distance)).toBeGreaterThan(0);

  await page.getByRole("link", { name: "Guide", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Run a study");
});
