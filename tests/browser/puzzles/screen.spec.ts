import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { readBank } from "../../../web/puzzle/bank.ts";
import { makeSet, writeSet } from "../../../web/puzzle/set.ts";
import { setUrl } from "../../../web/puzzle/snippets.ts";
import { downloaded, expectAccessible } from "../page.ts";
import { playSample, press, sample, samplePath, site, test } from "./support.ts";

const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(content),
});

async function bring(page: Page, what: Parameters<Page["setInputFiles"]>[1]): Promise<void> {
  await press(page, "Import or open");
  await page.getByLabel("A table or a saved set").setInputFiles(what);
}

test("a round from the bank is played against the engine, across a reload", async ({ page }) => {
  await page.goto("./#/puzzles");
  await expect(page.getByText("model-labelled")).toBeVisible();
  await expectAccessible(page);
  await press(page, /^The climb/);
  for (let at = 1; at <= 10; at++) {
    if (at === 4) await page.reload();
    await expect(page.getByText(`${at} of 10`)).toBeVisible();
    await press(page, "Skip");
    await expect(page.getByText(/^The model (got it|said|had no answer)/)).toBeVisible();
    await press(page, at < 10 ? "Next puzzle" : "See the result");
  }
  await expect(page.getByText(/The model scored \d+/)).toBeVisible();
  await press(page, "New round");
  await expect(page.getByText("1 of 10")).toBeVisible();
});

test("without the pack, a round is played without the model", async ({ page }) => {
  await page.route("**/pack/**", (route) => route.fulfill({ status: 503 }));
  await page.goto("./#/puzzles?round=1");
  await expect(page.getByText("You are playing without the model.")).toBeVisible();
  await press(page, "Skip");
  await page.unroute("**/pack/**");
  await press(page, "Try again");
  await expect(page.getByText(/^The model (got it|said|had no answer)/)).toBeVisible();
});

test("an author types with the engine's advice, picks, imports, saves and reopens", async ({
  page,
}) => {
  await page.goto("./#/puzzles?view=make");
  await press(page, "Type one");
  for (const [name, word] of Object.entries({ A: "hot", B: "cold", C: "big" })) {
    await page.getByLabel(`Word ${name}`).fill(word);
  }
  await press(page, "Add to the set");
  await expect(page.getByRole("alert")).toContainText("it has no answer");
  await page.getByLabel("Answer, and").fill("minute");
  await expect(
    page.getByRole("group", { name: "Proposed answers" }).getByRole("button"),
  ).toHaveCount(6);
  await page.getByLabel("Wrong options, with").fill("small");
  await expect(page.getByText("“small” fits as well as your answer")).toBeVisible();
  await page.getByLabel("Answer, and").fill("small");
  await page.getByLabel("Wrong options, with").fill("");
  await page
    .getByRole("group", { name: "Proposed wrong options" })
    .getByRole("button")
    .first()
    .click();
  await expectAccessible(page);
  await press(page, "Add to the set");

  await press(page, "From the bank");
  await press(page, "Add 10 at random");
  await bring(page, file("more.csv", "a,b,c,answer\nup,down,in,out\ncat,kitten,dog,\n"));
  await expect(page.getByRole("alert")).toHaveText("Row 3: it has no answer.");
  await press(page, "Remove puzzle 2");
  await press(page, "Undo");
  await press(page, "Edit puzzle 12");
  await page.getByLabel("Answer, and").fill("out, outside");
  await page.getByLabel("Other forms that count").fill("outdoors");
  await press(page, "Keep changes");
  await press(page, "Move puzzle 12 up");
  await page.reload();
  await expect(page.getByText("12 puzzles")).toBeVisible();
  await page.setViewportSize({ width: 360, height: 700 });
  await expectAccessible(page);

  const saved = await downloaded(page, "Save set");
  expect(JSON.parse(String(saved)).puzzles[10]).toMatchObject({
    answers: ["out", "outside"],
    forms: ["outdoors"],
    modelAnswer: expect.any(String),
  });
  await press(page, "Start over");
  await bring(page, file("newer.json", JSON.stringify({ ...sample, version: 3 })));
  await expect(page.getByRole("alert")).toContainText("made by a newer Relata");
  await bring(page, file("more.json", saved));
  expect(String(await downloaded(page, "Save set"))).toBe(String(saved));
});

test("relata export makes the page's files, from a table and from a saved set", async ({
  page,
}, info) => {
  const table = "docs/examples/week-3.csv";
  await page.goto("./#/puzzles?view=make");
  await bring(page, table);
  const set = info.outputPath("set.json");
  writeFileSync(set, await downloaded(page, "Save set"));
  await press(page, "Preview and share");
  const exported = (from: string, form: string) => {
    const out = info.outputPath(form);
    execFileSync(
      process.execPath,
      ["--import", "tsx", "web/cli/main.ts", "export", from, "--as", form, "--out", out],
      { stdio: "pipe" },
    );
    return readFileSync(out);
  };
  expect(String(await downloaded(page, "Download HTML file"))).toBe(
    String(exported(table, "html")),
  );
  await press(page, "SCORM");
  expect((await downloaded(page, "Download SCORM package")).equals(exported(set, "scorm"))).toBe(
    true,
  );
  await press(page, "Quiz or exam");
  expect(await downloaded(page, "Download GIFT for Moodle")).toEqual(exported(table, "gift"));
  expect(await downloaded(page, "Download QTI for Canvas")).toEqual(exported(set, "qti"));
  await press(page, "Link or frame");
  await expect(page.getByText("nobody else could open a link")).toBeVisible();
});

test("a hosted site previews every way to share, and offers files for a long set", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${site}#/puzzles?view=make`);
  await bring(page, samplePath);
  await press(page, "Preview and share");
  await expect(page.getByText("practice and not exams")).toBeVisible();
  await press(page, "Copy link");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain(`${site}play.html#1.`);
  await expectAccessible(page);
  const preview = page.frameLocator("iframe");
  for (const way of ["Link or frame", "HTML file", "Custom element"]) {
    await press(page, way);
    await press(preview, "bird");
    await expect(preview.getByText("Right!")).toBeVisible();
  }
  await press(page, "SCORM");
  await page.getByLabel("Pass mark").fill("60");
  await expect(page.getByText("Allow one attempt")).toBeVisible();
  await playSample(preview);
  await expect(page.getByText("would record: passed, score 67")).toBeVisible();
  await press(page, "Worksheet");
  await expect(preview.getByRole("heading", { name: `Answer key: ${sample.title}` })).toBeVisible();
  expect(String(await downloaded(page, "Download without key"))).not.toContain("blossom");

  const bank = await readBank(readFileSync("models/bank/puzzles.csv"));
  await press(page, "Make a set");
  await bring(
    page,
    file(
      "all.json",
      writeSet(
        makeSet(
          "All",
          bank.map(({ puzzle }) => puzzle),
        ),
      ),
    ),
  );
  await press(page, "Preview and share");
  await page.getByLabel("Students play against the model").uncheck();
  await expect(page.getByText("too long for a link")).toBeVisible();
  await expect(page.getByRole("button", { name: "Download HTML file" })).toBeVisible();
});

test("students' result files become scores and common wrong answers", async ({ page }) => {
  await page.goto(await setUrl(sample, `${site}play.html`));
  const files = [];
  for (const name of ["Ada", "=Bo"]) {
    await playSample(page);
    await page.getByText("Hand in your result").click();
    await page.getByLabel("Your name").fill(name);
    files.push(file(`${name}.json`, await downloaded(page, "Save result file")));
    await press(page, "Next student");
  }
  await page.goto("./#/analyse");
  await page.locator("input[type=file]").setInputFiles(files.slice(1));
  await expect(page.getByText("1 result, with")).toBeVisible();
  await page.goto("./#/puzzles");
  await press(page, "Class results");
  await page.getByLabel("Result files").setInputFiles(files.slice(0, 1));
  await expect(page.getByRole("row", { name: /Ada/ })).toContainText("Blossoms ✓");
  await expect(page.getByText("2 results, with a mean score of 2.0 out of 3.")).toBeVisible();
  await expect(page.getByRole("row", { name: /^candle/ })).toContainText("causes (2)");
  expect(String(await downloaded(page, "Scores (CSV)"))).toContain(`"'=Bo",2,3,0,1,`);
  await expectAccessible(page);
});

test("half-typed work outlives a look at other tabs, and sharing says what it leaves out", async ({
  page,
}) => {
  await page.goto("./#/puzzles?view=make");
  await press(page, "Add 10 at random");
  await press(page, "Type one");
  await page.getByLabel("Word A").fill("kettle");
  await press(page, "Import or open");
  await page.getByLabel("Or paste").fill("a,b,c,answer");
  await press(page, "Edit puzzle 3");
  await page.getByLabel("Answer, and").fill("changed");
  await press(page, "Preview and share");
  await expect(page.getByText("Your changes to puzzle 3 are not kept yet.")).toContainText(
    "not in the set yet",
  );

  await page.getByRole("link", { name: "Work on the set" }).click();
  await expect(page.getByLabel("Or paste")).toHaveValue("a,b,c,answer");
  await expect(page.getByLabel("Answer, and")).toHaveValue("changed");
  await downloaded(page, "Save set");
  await expect(page.getByText("Your changes to puzzle 3")).toBeVisible();
  await press(page, "Cancel");
  await expect(page.getByText("Your changes to puzzle 3")).toBeHidden();
  await press(page, "Type one");
  await expect(page.getByLabel("Word A")).toHaveValue("kettle");
});

test("a phone may not correct a typed answer, and only other answers are listed", async ({
  page,
}) => {
  const prompt = { kind: "analogy", a: "up", b: "down", c: "in" } as const;
  const set = makeSet("One", [{ prompt, answers: ["out", "outside"], options: [] }]);
  await page.goto(await setUrl(set, `${site}play.html`));
  await expect(page.getByLabel("Your answer")).toHaveAttribute("autocorrect", "off");
  await press(page, "Skip");
  await expect(page.getByText("Skipped.")).toBeVisible();
  await expect(page.getByText("Also accepted: outside.")).toBeVisible();
});

test("Print sends the worksheet and its key to the printer", async ({ page }) => {
  await page.addInitScript(() => {
    window.print = () => top?.document.body.setAttribute("data-printed", document.body.textContent);
  });
  await page.goto("./#/puzzles?view=make");
  await bring(page, samplePath);
  await press(page, "Preview and share");
  await press(page, "Worksheet");
  await press(page, "Print");
  await expect(page.locator("body")).toHaveAttribute("data-printed", /sedan.*Answer key/s);
});
