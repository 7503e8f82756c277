import { expect, test } from "@playwright/test";
import { expectAccessible } from "../page.ts";

test("a menu of five leads to every screen, and back to where each was left", async ({ page }) => {
  const follow = (name: string) => page.getByRole("link", { name, exact: true }).click();
  await page.goto("#/family?world=2");
  await expect(page.getByRole("navigation", { name: "Main" }).getByRole("link")).toHaveText([
    "Complete",
    "Map",
    "Puzzles",
    "Family lab",
    "Research",
  ]);
  await follow("Research");
  await expect(page).toHaveTitle("Research · Relata");
  await expectAccessible(page);
  for (const [name, path] of Object.entries({
    "Build a study": "study",
    "Analyse responses": "analyse",
    "Own relations and vectors": "teach",
    "Published results": "results",
  })) {
    await follow(name);
    await expect(page).toHaveURL(new RegExp(`#/${path}`));
  }
  await follow("Family lab");
  await expect(page).toHaveURL(/#\/family\?world=2$/);

  await page.goto("#/nowhere");
  await expect(page).toHaveTitle("No such page · Relata");
});
