import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { binaryFile, fixture, packed, shippedRows } from "../../web/user-data/support.ts";
import { button, downloadFrom, expectAccessible } from "../page.ts";
import { test } from "../study/helpers.ts";

const verdict = (page: Page) => page.getByRole("region", { name: "Was it learned?" });
const list = (page: Page) => page.getByRole("region", { name: "Your relations" });
const vectors = (page: Page) => page.getByRole("region", { name: "Word vectors" });
const answer = (page: Page) => page.locator(".complete-verdict");
const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: "" });
const pickVectors = (page: Page, name: string, bytes: Buffer) =>
  page.getByLabel("Use your own vectors").setInputFiles(file(name, bytes));

async function teachExample(page: Page): Promise<void> {
  await page.goto("./#/teach");
  await button(page, "Fill in an example").click();
  await button(page, "Teach").click();
  await expect(verdict(page)).toContainText("“is treated by” was learned.");
}

test("a taught relation is checked, answers both ways, and outlasts a reload", async ({ page }) => {
  await teachExample(page);
  await expect(verdict(page)).toContainText("“bee : hive” does not fit.");
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);

  await page.goto("./#/?word=foot&relation=is treated by");
  await page.reload();
  await expect(answer(page)).toContainText("“podiatrist”");
  await page.goto("./#/?word=podiatrist&relation=treats");
  await expect(answer(page)).toContainText(/“f(oo|ee)t”/);
});

test("a study's items may use a taught relation", async ({ page }) => {
  await teachExample(page);
  await page.goto("./#/study");
  await page.getByRole("button", { name: "Start with your own items" }).click();
  const items = Buffer.from("relation,first,second\nis treated by,foot,\n");
  await page.getByLabel("CSV, TSV or Excel file").setInputFiles(file("items.csv", items));
  await expect(page.locator(".study-items bdi")).toHaveText(["foot is treated by ___"]);
});

test("relations are exported, removed, restored and imported", async ({ page, context }) => {
  await teachExample(page);
  const other = await context.newPage();
  await other.goto("./#/teach");
  const exported = await downloadFrom(page, "Export");
  await button(page, "Remove is treated by").click();
  await expect(list(other)).toContainText("None yet");
  await button(page, "Undo").click();
  await expect(list(page)).toContainText("Undone");
  await button(page, "Remove is treated by").click();
  await expect(list(page)).toContainText("Removed");
  await page.getByLabel("Import relations").setInputFiles(exported);
  await expect(list(other)).toContainText("heart : cardiologist and 5 more");
  const table = readFileSync(await downloadFrom(page, "Export as a table"), "utf8");
  expect(table).toContain("is treated by,heart,cardiologist,,treats");
});

test("too few examples and unknown words are named, and the typing is kept", async ({ page }) => {
  await page.goto("./#/teach");
  await page.getByLabel("Name").fill("young of");
  await page.getByLabel(/^Examples/).fill("puppy dog\nkitten, cat\nzzqx : cow");
  await button(page, "Teach").click();
  await expect(page.getByRole("alert")).toContainText("and has 2. Not in the vocabulary: zzqx.");
  await expect(page.getByLabel(/^Examples/)).toHaveValue(/zzqx/);
  await expect(list(page)).toContainText("None yet");
});

test("a list from a newer version is neither used nor written over", async ({ page }) => {
  const newer = '{"format":"relata-relations","version":2}';
  await page.goto("./#/family");
  await page.evaluate((json) => localStorage.setItem("relata-taught", json), newer);
  await teachExample(page);
  await expect(list(page)).toContainText("made by a newer Relata");
  await expect(list(page)).toContainText("Export them before you leave");
  expect(await page.evaluate(() => localStorage.getItem("relata-taught"))).toBe(newer);
});

test("own vectors are used, survive failed and cancelled imports, and switch back", async ({
  page,
}) => {
  const words = "heart cardiologist skin dermatologist tooth dentist eye optician foot podiatrist";
  const whole = binaryFile(await shippedRows(2000, words.split(" ")));
  await teachExample(page);
  await pickVectors(page, "mine.bin.gz", gzipSync(whole));
  await expect(vectors(page)).toContainText(/In use: mine.bin.gz.*default model is 3cosadd/);
  await expectAccessible(page);

  await pickVectors(page, "cut.bin", fixture("word2vec.bin").subarray(0, -5));
  await expect(vectors(page)).toContainText("expected 40 rows, found 39 complete rows");
  // The import cannot start until the module arrives, so it is still running when cancelled.
  await page.route("**/relata.wasm", () => {});
  await button(page, "Keep the complete rows").click();
  await button(page, "Cancel").click();
  await expect(vectors(page)).toContainText("Nothing has changed");
  await page.unroute("**/relata.wasm");

  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("./#/?word=foot&relation=is treated by");
  await page.reload();
  await expect(answer(page)).toContainText("“podiatrist” is 3cosadd's first answer");
  expect(fetched.filter((url) => url.includes("/pack/"))).toEqual([]);
  await button(page, /^bart-gen published/).click();
  await expect(answer(page)).toContainText("“podiatrist” is bart-gen's first answer");
  await expect(page.locator(".complete-models")).toContainText("3cosadd");

  await page.getByRole("link", { name: "mine.bin.gz" }).click();
  await pickVectors(page, "cut.bin", fixture("word2vec.bin").subarray(0, -5));
  await button(page, "Keep the complete rows").click();
  await expect(vectors(page)).toContainText(/In use: cut.bin, 39 words.*model is 3cosadd/);
  await expect(list(page)).toContainText("Not in the vocabulary: heart");
  await button(page, "Shipped vectors").click();
  await expect(vectors(page)).toContainText("In use: Relata English");
  await expect(list(page).getByRole("link", { name: "is treated by" })).toBeVisible();
  await button(page, "Remove mine").click();
  await expect(button(page, "cut.bin")).toHaveCount(0);
});

test("a pack folder from the command line opens on the page", async ({ page }) => {
  const { draft } = await packed(fixture("glove.txt"), { name: "From a folder" });
  const folder = test.info().outputPath("pack");
  mkdirSync(folder);
  for (const name of draft.names()) writeFileSync(join(folder, name), await draft.read(name, true));
  await page.goto("./#/teach");
  await page.getByText("Options, to set before").click();
  await page.getByLabel("Or open a pack folder").setInputFiles(folder);
  await expect(vectors(page)).toContainText("In use: From a folder, 40 words at full precision");
});
