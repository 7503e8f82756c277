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

test("own vectors with no relations open on an analogy, with no error", async ({ page }) => {
  await page.goto("./#/teach");
  const file = {
    name: "mine.txt",
    mimeType: "",
    buffer: Buffer.from("ka 1 0\nki 0 1\nku 1 1\nko 1 2\n"),
  };
  await page.getByLabel("Use your own vectors").setInputFiles(file);
  await expect(page.getByText(/In use: mine.txt/)).toBeVisible();
  await page.goto("./#/");
  await expect(page.getByText("Fill in the blanks")).toBeVisible();
  await expect(page.getByRole("button", { name: "Two words" })).toHaveCount(0);
  await expect(page.locator(".complete-examples")).toBeHidden();
  for (const [name, word] of Object.entries({ A: "ka", B: "ki", C: "ku" })) {
    await field(page, `Word ${name}`).fill(word);
  }
  await expect(blank(page)).toHaveText("ko");
});

test("a browser that is too old is told which versions work", async ({ page }) => {
  await page.addInitScript(() => {
    CSS.supports = () => false;
  });
  await page.goto("./#/");
  await expect(page.getByRole("alert")).toContainText("Use Chrome 117, Firefox 121, Safari 16.4");
});
