import { expect, test } from "@playwright/test";
import { answers, blank, field } from "./helpers.ts";

test("the lists of words for people are fetched only once a group is named", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const lists = () => fetched.filter((url) => /assets\/results-/.test(url));
  await page.goto("./#/?a=sedan&b=car&c=robin");
  await expect(answers(page).first()).toBeVisible();
  expect(lists()).toEqual([]);

  await page.goto("./#/?a=man&b=doctor&c=woman");
  await expect(blank(page)).toHaveText("doctor");
  expect(lists()).toHaveLength(1);
  await field(page, "Word B").fill("criminal");
  await expect(page.getByText(/^No fair answer is left/)).toBeVisible();
  await expect(answers(page)).toHaveCount(0);
});

test("a browser that is too old is told which versions work", async ({ page }) => {
  await page.addInitScript(() => {
    CSS.supports = () => false;
  });
  await page.goto("./#/");
  await expect(page.getByRole("alert")).toContainText("Use Chrome 117, Firefox 121, Safari 16.4");
});
