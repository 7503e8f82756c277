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

  await expect(page).toHaveURL(/taught=is/);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.getByText("made with the taught relation “is treated by”")).toBeVisible();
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
  await expect(list(other)).toContainText("heart : cardiologist");
  await button(page, "Remove is treated by").click();
  await expect(list(page)).toContainText("Removed");
  await page.getByLabel("Import relations").setInputFiles(exported);
  await expect(list(other)).toContainText("heart : cardiologist and 5 more");
  const table = readFileSync(await downloadFrom(page, "Export as a table"), "utf8");
  expect(table).toContain("is treated by,heart,cardiologist,,treats");
});

test("typing over, renaming, editing, a failure and a second tab lose nothing", async ({
  page,
  context,
}) => {
  const stored = () =>
    page.evaluate(() =>
      JSON.parse(localStorage["relata-taught"]).relations.map(
        ({ name, converse }: Record<string, string>) => `${name}/${converse}`,
      ),
    );
  async function teach(name: string): Promise<void> {
    await page.getByLabel("Name").fill(name);
    await button(page, "Teach").dblclick();
    await expect(verdict(page)).toContainText(`“${name}”`);
  }
  await teachExample(page);
  await page.getByLabel(/^Examples/).fill("pig pork\ncow beef\nsheep mutton\ncalf veal");
  await teach("gives");
  await teach("yields");
  await expect.poll(stored).toEqual(["is treated by/treats", "yields/"]);

  await page.getByLabel("Name").fill("half typed");
  await button(page, "Edit is treated by").click();
  await page.reload();
  await button(page.getByRole("form", { name: "The relation" }), "Undo").click();
  await expect(page.getByLabel("Name")).toHaveValue("half typed");

  const stale = await context.newPage();
  await stale.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await stale.goto("./#/teach");
  await button(stale, "Remove is treated by").dblclick();
  const table = file(
    "more.csv",
    Buffer.from("relation,first,second\nr,up,down\nr,in,out\nr,hot,cold"),
  );
  await page.getByLabel("Import relations").setInputFiles(table);
  await expect(list(page)).toContainText("Imported 1");
  await button(list(stale), "Undo").click();
  await expect.poll(stored).toEqual(["is treated by/treats", "yields/", "r/"]);

  await page.route("**/pack/links-*", (route) => route.abort());
  await page.getByLabel(/^Examples/).fill("zebra stripe\nleopard spot\nporcupine quill");
  await button(page, "Teach").click();
  await expect(page.getByRole("form", { name: "The relation" }).getByRole("alert")).toContainText(
    "could not be loaded",
  );
  expect(await stored()).toHaveLength(3);
});

test("vectors that an earlier version stored open, and another tab follows a switch", async ({
  page,
  context,
}) => {
  const { draft } = await packed(
    binaryFile(await shippedRows(300, ["man", "woman", "king", "queen"])),
    { name: "Earlier" },
  );
  const files = await Promise.all(
    draft.names().map(async (name) => [name, [...(await draft.read(name, true))]] as const),
  );
  await page.goto("./#/?a=man&b=woman&c=king");
  await expect(answer(page)).toContainText("relata");
  await page.evaluate(
    (all) =>
      new Promise((done) => {
        const request = indexedDB.open("relata-own-pack", 1);
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore("files");
          for (const [name, bytes] of all) store.put(new Uint8Array(bytes), name);
        };
        request.onsuccess = () => done(request.result.close());
      }),
    files,
  );
  const other = await context.newPage();
  await other.goto("./#/teach");
  await button(other, "Earlier").click();
  await expect(answer(page)).toContainText("3cosadd's first answer");
  await expect(page).toHaveURL(/vectors=Earlier/);
  await button(other, "Shipped vectors").click();
  await expect(answer(page)).toContainText("relata");
  await expect(page.getByText("made with the vectors “Earlier”")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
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
  await button(page, "mine.bin.gz").click();
  await button(page, "Remove these").dblclick();
  await expect(button(page, "mine.bin.gz")).toHaveCount(0);
  await button(page, "Remove mine").click();
  await expect(button(page, "cut.bin")).toHaveCount(0);
  await page.reload();
  const removed = (name: string) => vectors(page).getByRole("status").filter({ hasText: name });
  await button(removed("cut.bin"), "Delete for good").click();
  await button(removed("mine.bin.gz"), "Undo").click();
  await expect(vectors(page)).toContainText("In use: mine.bin.gz");
  await expect(vectors(page)).not.toContainText("cut.bin");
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
