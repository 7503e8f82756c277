// From the builder to the analysis through each route, with everything going wrong on the way.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type BrowserContext, expect, type Page } from "@playwright/test";
import { dist } from "../../../scripts/build/run.ts";
import { jatosArchive, participantPage } from "../../../web/study/package.ts";
import { relata, smallStudy, startCollect } from "../../web/study/helpers.ts";
import { button, downloaded, downloadFrom } from "../page.ts";
import { answer, consent, host, runsIn, test } from "./helpers.ts";
import { dataPipe, type Fault, jatos, passOn } from "./stand-ins.ts";

const table =
  "relation,first,second,a,b,c\ntype of,bird,robin\nmade of,candle,wax\n,,,sedan,car,oak\n,,,hot,cold,up";
const allFaults = (): Fault[] => ["drop", "error", "lose acknowledgement"];
const wordsOf = (person: string) => ["one", "two", "three", "four"].map((word) => person + word);

/** Builds a study with Prolific as its recruiter, and stops at the last step. */
async function build(page: Page, route: string, settings: Record<string, string> = {}) {
  await page.goto("./#/study");
  await page.getByRole("button", { name: "Start with your own items" }).click();
  await page.getByLabel("Title").fill("Routes");
  await page.getByLabel("Or paste rows").fill(table);
  await button(page, "Add pasted rows").click();
  await page.getByRole("link", { name: "Delivery" }).click();
  await page.getByRole("radio", { name: new RegExp(`^${route}`) }).check();
  await page.getByRole("radio", { name: "Prolific" }).check();
  for (const [label, value] of Object.entries({ ...settings, "Completion code": "CODE42" })) {
    await page.getByRole("textbox", { name: label }).fill(value);
  }
  await page.getByRole("link", { name: "Share" }).click();
  return downloadFrom(page, "Save the study file");
}

async function closingCheck(page: Page): Promise<void> {
  await page.getByLabel("No, I paid attention").check();
  await button(page, "Continue").click();
}

/** Reloads, closes the tab, and goes on in two tabs at once. Gives the tab that finished. */
async function roughRun(context: BrowserContext, url: string): Promise<Page> {
  const [one, two, three, four] = wordsOf("rough") as [string, string, string, string];
  const link = `${url}?PROLIFIC_PID=rough`;
  const first = await context.newPage();
  await consent(first, link);
  await button(first, "Continue").click();
  await answer(first, 1, one);
  const shown = await first.locator(".relata-sentence").innerText();
  await first.reload();
  expect(await answer(first, 2, two)).toBe(shown);
  await first.close();

  const [left, right] = [await context.newPage(), await context.newPage()];
  await left.goto(link);
  await left.getByLabel("Your answer").waitFor();
  await right.goto(link);
  await answer(right, 3, three);
  await button(left, "Continue here").click();
  await answer(left, 4, four);
  await expect(button(right, "Continue here")).toBeVisible();
  await right.close();
  await closingCheck(left);
  return left;
}

async function calmRun(context: BrowserContext, url: string): Promise<Page> {
  const page = await context.newPage();
  await consent(page, `${url}?PROLIFIC_PID=calm`);
  await button(page, "Continue").click();
  for (const [index, word] of wordsOf("calm").entries()) await answer(page, index + 1, word);
  await closingCheck(page);
  return page;
}

const code = (page: Page) => page.getByText("CODE42");

/** Both participants, over a network that fails in every way before it works. */
async function runOverNetwork(context: BrowserContext, url: string, faults: Fault[]) {
  faults.push(...Array<Fault>(50).fill("drop"));
  const page = await roughRun(context, url);
  await expect(page.getByText("Saving your answers")).toBeVisible();
  await expect(code(page)).toHaveCount(0);
  await page.close();

  faults.splice(0, Infinity, ...allFaults());
  const back = await context.newPage();
  await back.goto(`${url}?PROLIFIC_PID=rough`);
  await expect(code(back)).toBeVisible();
  expect(faults).toEqual([]);
  await expect(back.getByRole("link", { name: "Confirm" })).toHaveAttribute(
    "href",
    /prolific\.com.*cc=CODE42$/,
  );
  await back.reload();
  await expect(code(back)).toBeVisible();
  await expect(code(await calmRun(context, url))).toBeVisible();
}

function stored(name: string, content: string): string {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

/** Every answer is there exactly once. */
async function analyse(page: Page, study: string, files: string[], rotated = true): Promise<void> {
  const runs = (await runsIn(...files)).sort((p, q) => p.startedAt.localeCompare(q.startedAt));
  expect(
    runs.map((run) => [run.participant, run.status, run.trials.map(({ raw }) => raw)]),
  ).toEqual(["rough", "calm"].map((person) => [person, "finished", wordsOf(person)]));
  if (rotated) expect(runs.map(({ list }) => list)).toEqual([1, 2]);
  const words = ["rough", "calm"].flatMap(wordsOf).sort();

  await page.goto("./#/analyse");
  await page.getByLabel("Response files").setInputFiles([study, ...files]);
  await expect(page.getByText("2 of 2 runs included")).toBeVisible();
  await expect(page.getByText("8 responses", { exact: true })).toBeVisible();
  const tidy = readFileSync(await downloadFrom(page, "Responses (CSV)"), "utf8");
  expect(
    tidy
      .split("\n")
      .flatMap((row) => words.find((word) => row.includes(word)) ?? [])
      .sort(),
  ).toEqual(words);

  const args = [...relata, "analyse", study, ...files, "--json", "--models", "none"];
  const { items } = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
  const counts = (items as { responses: { text: string; count: number }[] }[]).flatMap(
    ({ responses }) => responses,
  );
  expect(counts.map(({ text, count }) => `${text} ${count}`).sort()).toEqual(
    words.map((word) => `${word} 1`),
  );
}

test("a downloaded file", async ({ page, context }) => {
  const study = await build(page, "A file");
  const url = await host(
    context,
    readFileSync(await downloadFrom(page, "Download the page"), "utf8"),
  );
  const rough = await roughRun(context, url);
  await expect(button(rough, "Download my answers")).toBeVisible();
  await expect(code(rough)).toHaveCount(0);
  const file = await downloadFrom(rough, "Download my answers");
  await expect(code(rough)).toBeVisible();
  const handedInTwice = stored("again.json", readFileSync(file, "utf8"));
  const other = await downloadFrom(await calmRun(context, url), "Download my answers");
  await analyse(page, study, [file, handedInTwice, other], false);
});

test("this device, from a file and with no network", async ({ page, context }) => {
  const study = await build(page, "This device", { Passphrase: "open sesame" });
  const url = pathToFileURL(await downloadFrom(page, "Download the page")).href;
  await context.setOffline(true);
  await expect(code(await roughRun(context, url))).toBeVisible();
  const last = await calmRun(context, url);
  await expect(code(last)).toBeVisible();
  await expect(button(last, "Download my answers")).toHaveCount(0);
  await button(last, "For the researcher").click();
  await last.getByLabel("Passphrase").fill("a guess");
  await button(last, "Open").click();
  await expect(last.getByRole("alert")).toContainText("not the passphrase");
  await last.getByLabel("Passphrase").fill("open sesame");
  await button(last, "Open").click();
  const file = await downloadFrom(last, "Download all");
  await context.setOffline(false);
  await analyse(page, study, [file]);
});

test("DataPipe", async ({ page, context }) => {
  const pipe = await dataPipe(context, "abc123");
  pipe.conditions = 2;
  const study = await build(page, "DataPipe", { "DataPipe experiment ID": "abc123" });
  const url = await host(
    context,
    readFileSync(await downloadFrom(page, "Download the page"), "utf8"),
  );
  await runOverNetwork(context, url, pipe.faults);
  expect([pipe.files.size, pipe.turns]).toEqual([2, 2]);
  await analyse(
    page,
    study,
    [...pipe.files].map(([name, data]) => stored(name, data)),
  );
});

test("JATOS", async ({ page, context }) => {
  const study = await build(page, "JATOS");
  const server = await jatos(context, await downloaded(page, "Download for JATOS"));
  await runOverNetwork(context, server.url, server.faults);
  // The reload after the end made a run of its own, with the same answers in it.
  expect(server.runs.filter(({ ended }) => ended)).toHaveLength(3);
  expect(server.results.filter((result) => result.includes('"unfinished"')).length).toBeGreaterThan(
    0,
  );
  await analyse(page, study, [stored("jatos_results.txt", server.results.join("\n"))]);
});

test("on JATOS, people who share a browser each get a run, and the Run button is a test", async ({
  page,
  context,
}) => {
  const study = smallStudy();
  const server = await jatos(
    context,
    await jatosArchive(study, readFileSync(join(dist, participantPage))),
  );
  async function finish(word: string): Promise<void> {
    await button(page, "I agree to take part").click();
    for (const n of [1, 2, 3]) await answer(page, n, word);
  }
  const saved = page.getByText("Your answers are saved");
  await page.goto(server.runButton);
  await finish("test");
  await button(page, "Start as a new participant").click();
  await expect(button(page, "I agree to take part")).toBeVisible();
  expect(server.batch.version).toBe(0);

  await page.goto(server.url);
  await finish("first");
  await saved.waitFor();
  await page.reload();
  await saved.waitFor();
  server.faults.push(...Array<Fault>(50).fill("drop"));
  await page.goto(server.url);
  await finish("undelivered");
  page.once("dialog", (dialog) => dialog.accept());
  await page.goto(server.url);
  await button(page, "Start as a new participant").click();
  server.faults.length = 0;
  await finish("last");
  await saved.waitFor();
  const runs = await runsIn(stored("results.txt", server.results.join("\n")));
  expect(runs.map((run) => `${run.trials[0]?.raw} ${run.status} ${run.test ?? run.list}`)).toEqual([
    "test finished true",
    "first finished 1",
    "undelivered finished 2",
    "last finished 1",
  ]);
});

function collected(out: string, study: string): string[] {
  const folder = join(out, JSON.parse(readFileSync(study, "utf8")).id);
  return readdirSync(folder).map((name) => join(folder, name));
}

test("relata collect", async ({ page, context }) => {
  const study = await build(page, "Your own server");
  await expect(page.getByText("relata collect routes.study.json")).toBeVisible();
  const out = test.info().outputPath("responses");
  const { url, kill } = await startCollect([study, "--out", out]);
  try {
    const faults: Fault[] = [];
    await context.route(`${url}api/data/`, (route) => passOn(route, faults));
    await runOverNetwork(context, url, faults);
  } finally {
    await kill();
  }
  expect(collected(out, study)).toHaveLength(2);
  await analyse(page, study, collected(out, study));
});

test("a run that ends while relata collect is dead arrives once it is back", async ({
  page,
  context,
}) => {
  const study = await build(page, "Your own server");
  const out = test.info().outputPath("responses");
  const first = await startCollect([study, "--out", out]);
  const participant = await context.newPage();
  try {
    await participant.goto(`${first.url}?PROLIFIC_PID=calm`);
    await expect(participant.getByText("given so far are kept")).toBeVisible();
    await button(participant, "I agree to take part").click();
    await button(participant, "Continue").click();
    await answer(participant, 1, "calmone");
    await expect
      .poll(async () => runsIn(...collected(out, study)).catch(() => []))
      .toMatchObject([{ status: "unfinished", trials: [{ raw: "calmone" }] }]);
  } finally {
    await first.kill();
  }
  for (const [index, word] of wordsOf("calm").slice(1).entries())
    await answer(participant, index + 2, word);
  await closingCheck(participant);
  await expect(participant.getByText(/could not be saved yet.*leave this page open/)).toBeVisible();
  await expect(participant.getByText("send the file to the researcher")).toBeVisible();
  await expect(code(participant)).toHaveCount(0);

  const second = await startCollect([study, "--out", out, "--port", new URL(first.url).port]);
  await expect(code(participant)).toBeVisible().finally(second.kill);
  const files = collected(out, study);
  expect(files).toHaveLength(1);
  expect((await runsIn(...files))[0]?.trials.map(({ raw }) => raw)).toEqual(wordsOf("calm"));
});
