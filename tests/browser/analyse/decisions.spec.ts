import { expect, type Page, test } from "@playwright/test";
import { button, downloaded, expectAccessible } from "../page.ts";

const add = (page: Page, name: string, contents: string | Uint8Array) =>
  page
    .locator('input[type="file"]')
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });

const survey = `Timestamp,Email Address,cow : calf :: lion : ?,hand : glove :: foot : ?
1,ann,cub,sock
2,bob,kub,shoe
3,cy,cub,sock
4,dee,asdf,qwer`;

test("decisions outlast a reload, can be undone, and come back with the zip", async ({ page }) => {
  const expectDecided = async () => {
    await expect(page.locator(".analyse-totals")).toContainText("3 of 4 runs");
    await expect(page.getByRole("cell", { name: "cub 100%" })).toBeVisible();
  };
  await page.goto("./#/analyse");
  await add(page, "form.csv", survey);
  await page.getByText("Decide run by run").click();
  await page.getByLabel(/^dee .*asdf, qwer/).uncheck();
  await page.getByText("Merge another spelling").click();
  await page.getByLabel("Count the answer").selectOption("kub");
  await page.getByLabel("As", { exact: true }).fill("cub");
  await button(page, "Merge").click();
  await expectDecided();
  await page.getByText("Fit the models to people").click();
  await button(page, "Fit the models").click();
  await expect(page.getByRole("img", { name: /Overlap$/ })).toContainText("People, split half");
  await expectAccessible(page);
  const saved = await downloaded(page, "Everything (zip)");

  await button(page, "Accept none").click();
  await page.reload();
  await button(page, "Undo").click();
  await add(page, "form.csv", survey);
  await expectDecided();

  await page.getByText("1 file added").click();
  await button(page, "Remove all and start over").click();
  await expect(page.getByText("The decisions were cleared.")).toBeVisible();
  await add(page, "analysis.zip", saved);
  await expectDecided();
});

test("ratings give means, and a figure of each model's correlation", async ({ page }) => {
  const rows = ["sock,7", "sock,6", "toe,3", "toe,4", "cloud,1", "cloud,1"].map(
    (cells) => `hand,glove,foot,${cells}`,
  );
  await page.goto("./#/analyse");
  await add(page, "ratings.csv", ["a,b,c,d,rating", ...rows].join("\n"));
  await page.getByText("Item by item").click();
  await expect(page.getByRole("row", { name: /foot : sock/ })).toContainText("6.50");
  await expect(page.getByRole("img", { name: /correlation with mean rating/ })).toContainText(
    "3cosadd",
  );
});
