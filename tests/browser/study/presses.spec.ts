// Double presses and second tabs, in a seeded order, with every kind of trial.

import { expect, type Locator, type Page } from "@playwright/test";
import { seeded } from "../../../web/statistics/random.ts";
import { everyKind, studyOf } from "../../web/study/helpers.ts";
import { button, downloadFrom, expectAccessible, pressKeyTwice } from "../page.ts";
import { hostStudy, runsIn, test } from "./helpers.ts";
import { dataPipe } from "./stand-ins.ts";

const twice = (page: Page, target: Locator | string) =>
  typeof target === "string" ? pressKeyTwice(page, target) : target.dblclick();

test("double presses, a reload and a lost connection leave one answer to each question", async ({
  page,
  context,
}) => {
  const random = seeded(12);
  const pipe = await dataPipe(context, "e");
  pipe.faults.push("drop", "lose acknowledgement");
  const study = await studyOf(`${everyKind}\n,left,right,in,out,,,,,,`, {
    ...{ shuffle: false, allowSkip: true, closingCheck: true, wording: {} },
    delivery: { route: "datapipe", experiment: "e" },
    timing: { fixationMs: 0, firstPairMs: 100, deadlineMs: 0, keys: ["f", "j"] },
  });
  const question = (n: number) =>
    page.getByRole("heading", { name: `Question ${n} of 8` }).waitFor();
  const shown = (text: string) => page.locator("[data-stage=whole]", { hasText: text }).waitFor();
  const next = () => twice(page, random() < 0.5 ? button(page, "Next") : "Enter");

  await page.goto(`${await hostStudy(context, study)}?list=2`);
  await twice(page, button(page, "I agree to take part"));
  await twice(page, button(page, "Continue"));
  await question(1);
  await twice(page, button(page, "I don’t know"));
  await question(2);
  await page.getByLabel("down").check();
  await next();
  await question(3);
  await expect(page.locator(".relata-scale label")).toHaveText([..."1234567"]);
  await expectAccessible(page);
  await page.keyboard.press("6");
  await next();
  await question(4);
  await page.getByLabel("1 Very poor example").check();
  await next();
  await twice(page, button(page, "Start"));
  await shown("bear");
  await expectAccessible(page);
  await twice(page, page.getByRole("button", { name: "den" }));
  await question(6);
  await twice(page, button(page, "Start"));
  await shown("foal");
  await twice(page, "j");
  await shown("pen");
  await page.reload();
  await twice(page, button(page, "Start"));
  await shown("pen");
  await twice(page, "f");
  await question(8);
  await page.getByLabel("Your answer").fill("out");
  await next();
  await page.getByLabel("No, I paid attention").check();
  await twice(page, button(page, "Continue"));
  await expect(page.getByText("Your answers are saved")).toBeVisible();

  const [{ trials }] = JSON.parse([...pipe.files.values()].join());
  expect(trials).toMatchObject([
    ...[{ raw: "" }, { raw: "down" }, { rating: 6 }, { rating: 1 }, { raw: "den", input: "tap" }],
    ...[{ raw: "valid", input: "j" }, { raw: "invalid", interrupted: true }, { raw: "out" }],
  ]);
});

test("a missed deadline is recorded, and the next question waits", async ({ page, context }) => {
  const study = await studyOf(everyKind.replace(/\n(?!verify).*/g, ""), {
    timing: { fixationMs: 0, firstPairMs: 0, deadlineMs: 50, keys: ["f", "j"] },
  });
  await page.goto(await hostStudy(context, study));
  await button(page, "I agree to take part").click();
  await button(page, "Start").click();
  await expect(page.getByText("Time ran out.")).toBeVisible();
  await expect(page.getByRole("heading")).toHaveText("Question 2 of 2");
  await button(page, "Start").click();
  const [run] = await runsIn(await downloadFrom(page, "Download my answers"));
  expect(run?.trials).toMatchObject(Array(2).fill({ raw: "", timedOut: true, submitMs: 50 }));
});

test("two tabs edit and double-press on one draft, and Undo brings all of it back", async ({
  page,
  context,
}) => {
  const random = seeded(7);
  const start = [..."abcdefgh"].map((letter) => `word${letter}`);
  const expectWords = (tab: Page, words: string[]) =>
    expect(tab.locator(".study-items bdi")).toHaveText(
      words.map((word) => new RegExp(` ${word} `)),
    );
  await page.goto("./#/study");
  await twice(page, page.getByRole("button", { name: "Start with your own items" }));
  await page
    .getByLabel("Or paste rows")
    .fill(`a,b,c\n${start.map((word) => `x,y,${word}`).join("\n")}`);
  await twice(page, button(page, "Add pasted rows"));
  const other = await context.newPage();
  await other.goto("./#/study");

  let words = start;
  for (let round = 0; round < 3; round++) {
    const [editor, remover] = random() < 0.5 ? [page, other] : [other, page];
    const place = 1 + Math.floor(random() * (words.length - 1));
    const [edited, removed] = [words[place], words[Math.floor(random() * place)]];
    await button(editor, new RegExp(`^Edit: .* ${edited} `)).click();
    await editor.getByLabel("as C is to").fill(`new${round}`);
    await twice(remover, button(remover, new RegExp(`^Remove: .* ${removed} `)));
    await expectWords(
      editor,
      words.filter((word) => word !== removed),
    );
    await twice(editor, button(editor, "Save item"));
    words = words.with(place, `new${round}`).filter((word) => word !== removed);
    await expectWords(remover, words);
  }

  await page.getByRole("link", { name: "New or open" }).click();
  await twice(page, page.getByRole("button", { name: "Use the Simulation 1b template" }));
  await page.getByLabel("Title").fill("Typed since");
  await twice(page, button(page, "Next: Wording"));
  await twice(page, button(page, "Next: Design"));
  await twice(page, button(page, "Remove question 1"));
  await expect(page.getByLabel("Question 1", { exact: true })).toHaveValue("Gender");
  await other.reload();
  // The question, the new study, and three removals and edits.
  for (let step = 0; step < 8; step++) await twice(other, button(other, "Undo"));
  await expectWords(other, start);
});
