import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, type Locator, type Page } from "@playwright/test";
import { dist } from "../../../scripts/build/run.ts";
import { participantPage, studyPage } from "../../../web/study/package.ts";
import { publish } from "../../../web/study/publish.ts";
import type { Run } from "../../../web/study/run.ts";
import type { StudyItem } from "../../../web/study/study.ts";
import { planUrl } from "../../../web/study/study-url.ts";
import { simulation1b } from "../../../web/study/template.ts";
import { defaultWording, wordingKeys } from "../../../web/study/wording.ts";
import { smallStudy } from "../../web/study/helpers.ts";
import { button, downloadFrom, expectAccessible } from "../page.ts";
import { answer, consent, hostStudy, runsIn, test } from "./helpers.ts";
import { dataPipe } from "./stand-ins.ts";

const piped = { delivery: { route: "datapipe", experiment: "e" } } as const;

async function answerAll(page: Page, from = 1): Promise<void> {
  for (let n = from; n <= 3; n++) await answer(page, n, `word${n}`);
}
async function downloadedRun(page: Page) {
  const [run] = await runsIn(await downloadFrom(page, "Download my answers"));
  return run as Run;
}
const storedText = (page: Page) =>
  page.evaluate(
    () =>
      new Promise<string>((resolve) => {
        indexedDB.open("relata-studies").onsuccess = ({ target }) => {
          const all = (target as IDBOpenDBRequest).result
            .transaction("records")
            .objectStore("records")
            .getAll();
          all.onsuccess = () =>
            resolve(JSON.stringify([all.result, localStorage, document.cookie]));
        };
      }),
  );

test("the template's page is under 40 KB gzipped", async () => {
  const page = await studyPage(simulation1b(), readFileSync(join(dist, participantPage)));
  expect(gzipSync(page).length).toBeLessThan(40_000);
});

test("before consent it names the destination, and stores and sends nothing", async ({
  page,
  context,
}) => {
  const url = await hostStudy(
    context,
    smallStudy({ ...piped, wording: { sentTo: "Nothing is sent." } }),
  );
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url);
  await expect(page.getByText("pipe.jspsych.org")).toBeVisible();
  await button(page, "I do not agree").click();
  expect(await storedText(page)).toBe('[[],{},""]');
  expect(requests).toEqual([url]);
});

/** Waits first, since the browser counts a tap soon after another as half of a double one. */
async function tap(target: Locator): Promise<void> {
  await target.page().waitForTimeout(600);
  await target.tap();
}

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 360, height: 640 },
    isMobile: true,
    hasTouch: true,
    colorScheme: "dark",
  });

  test("one input serves every trial, input methods work, and behaviour is recorded", async ({
    page,
    context,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await consent(page, await hostStudy(context, smallStudy()));
    const input = await page.getByLabel("Your answer").elementHandle();
    for (const name of ["autocomplete", "autocorrect", "autocapitalize", "spellcheck"]) {
      expect(await input?.getAttribute(name), name).toMatch(/^(off|none|false)$/);
    }
    await tap(button(page, "Next"));
    await expect(page.getByText("Please give an answer")).toBeVisible();

    const keyboard = await context.newCDPSession(page);
    await keyboard.send("Input.imeSetComposition", {
      text: "とり",
      selectionStart: 2,
      selectionEnd: 2,
    });
    await keyboard.send("Input.dispatchKeyEvent", {
      type: "keyDown",
      key: "Enter",
      windowsVirtualKeyCode: 229,
      text: "\r",
    });
    await keyboard.send("Input.insertText", { text: "鳥" });
    await expect(page.getByText("Question 1 of 3")).toBeVisible();
    await tap(button(page, "Next"));

    await expect(page.getByText("Question 2 of 3")).toBeVisible();
    expect(await input?.evaluate((element) => element === document.activeElement)).toBe(true);
    await page.evaluate(() => navigator.clipboard.writeText(" Pasted,  WORD. "));
    await page.keyboard.press("ControlOrMeta+V");
    await page.evaluate(() => ["blur", "focus"].map((name) => dispatchEvent(new Event(name))));
    await page.keyboard.press("Enter");
    await answerAll(page, 3);

    const { trials } = await downloadedRun(page);
    expect(trials).toMatchObject([
      { raw: "鳥", pastes: 0, focusLosses: 0 },
      { raw: " Pasted,  WORD. ", normalised: "pasted, word", pastes: 1, focusLosses: 1 },
      { raw: "word3", pastes: 0, focusLosses: 0 },
    ]);
    expect(trials[0]?.firstKeyMs).toBeGreaterThan(0);
    expect(trials[0]?.submitMs).toBeGreaterThan(trials[0]?.firstKeyMs ?? Infinity);
  });

  test("every screen is accessible and in the study's own words", async ({ page, context }) => {
    const [sentence, , , , analogy] = smallStudy().items;
    const wording = Object.fromEntries(
      wordingKeys.map((key) => [
        key,
        `ع${wordingKeys.indexOf(key)} ${defaultWording[key].match(/\{\w+\}|___/g)?.join(" ") ?? ""}`.trim(),
      ]),
    );
    const arabic = (item: StudyItem | undefined, changes: object) => ({
      ...(item as StudyItem),
      sentence: "سؤال ___",
      prompt: { kind: "relation", relation: "1a", cue: "سؤال", missing: "second" } as const,
      ...changes,
    });
    const study = smallStudy({
      ...{
        title: "دراسة",
        language: "ar",
        wording,
        shuffle: false,
        closingCheck: true,
        allowSkip: true,
      },
      recruiter: { kind: "generic", parameter: "id", code: "77", url: "" },
      demographics: [
        { question: "عمر", options: [] },
        { question: "يد", options: ["يمين", "يسار"] },
      ],
      items: [
        arabic(sentence, { role: "practice", answers: ["طائر"] }),
        arabic(analogy, { kind: "choice", options: ["شجرة", "ورقة"], answers: [] }),
        arabic(sentence, { role: "check", answers: ["نعم"] }),
      ],
    });
    await page.goto(await hostStudy(context, study));
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
    const main = page.locator("main");
    async function next(act?: () => Promise<unknown>, name?: string): Promise<void> {
      await act?.();
      await expectAccessible(page);
      const before = await main.innerText();
      expect(before).not.toMatch(/[a-z]/i);
      await tap(name ? button(page, name) : page.locator("[type=submit]"));
      await expect(main).not.toHaveText(before, { useInnerText: true });
    }
    await next();
    await next(() => page.getByRole("textbox").fill(" 123 "));
    await next();
    await next(() => page.getByRole("textbox").fill("حيوان"));
    await next(() => expect(page.getByText("طائر")).toBeVisible());
    await next();
    await next(() => page.getByLabel("شجرة").check());
    await next(undefined, wording.skip);
    await next(() => page.getByLabel("يسار").check());
    await next(() => page.getByRole("radio").last().check());
    await expectAccessible(page);
    expect(await runsIn(await downloadFrom(page, wording.download ?? ""))).toMatchObject([
      {
        participant: "123",
        attentive: false,
        demographics: [{ question: "يد", answer: "يسار" }],
        trials: [
          { role: "practice", raw: "حيوان" },
          { raw: "شجرة" },
          { raw: "", passed: false, firstKeyMs: null },
        ],
      },
    ]);
  });
});

test("with storage blocked, the run is still delivered", async ({ page, context }) => {
  const pipe = await dataPipe(context, "e");
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await consent(page, await hostStudy(context, smallStudy(piped)));
  await expect(page.getByText("cannot store your progress")).toBeVisible();
  await answerAll(page);
  await expect(page.getByText("Your answers are saved")).toBeVisible();
  expect(JSON.parse([...pipe.files.values()].join())[0].trials).toHaveLength(3);
});

test("when a device fills up mid-run, the whole run is offered as a file", async ({
  page,
  context,
}) => {
  const delivery = { route: "device", passphrase: "open sesame" } as const;
  await consent(page, await hostStudy(context, smallStudy({ delivery })));
  await answer(page, 1, "word1");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await answerAll(page, 2);
  expect((await downloadedRun(page)).trials.map(({ raw }) => raw)).toEqual([
    "word1",
    "word2",
    "word3",
  ]);
});

test("after a refusal, the file comes before SONA's link, and a retry still delivers", async ({
  page,
  context,
}) => {
  const pipe = await dataPipe(context, "e");
  pipe.refusal = "DATA_COLLECTION_NOT_ACTIVE";
  const credit =
    "https://school.sona-systems.com/webstudy_credit.aspx?experiment_id=1&credit_token=t&survey_code=";
  const url = await hostStudy(
    context,
    smallStudy({ ...piped, recruiter: { kind: "sona", url: `${credit}XXXX` } }),
  );
  await consent(page, `${url}?survey_code=4711&list=2&email=someone`);
  await answerAll(page);
  await expect(page.getByText("DATA_COLLECTION_NOT_ACTIVE")).toBeVisible();
  await expect(page.getByRole("link")).toHaveCount(0);
  const run = await downloadedRun(page);
  expect(run).toMatchObject({ participant: "4711", list: 2, assignedBy: "link" });
  expect(JSON.stringify(run)).not.toContain("someone");
  await expect(page.getByRole("link")).toHaveAttribute("href", `${credit}4711`);
  pipe.refusal = "";
  await button(page, "Try again").click();
  await expect(page.getByText("Your answers are saved")).toBeVisible();
  expect([pipe.files.size, pipe.turns]).toEqual([1, 0]);
});

test("people take turns at a device, and none can find another's answers", async ({
  page,
  context,
}) => {
  const url = await hostStudy(
    context,
    smallStudy({ delivery: { route: "device", passphrase: "open sesame" } }),
  );
  await consent(page, url);
  await answer(page, 1, "wordleft");
  await page.reload();
  await button(page, "Start as a new participant").click();
  await button(page, "I agree to take part").click();
  await answer(page, 1, "word1");
  await page.reload();
  await button(page, "That was me: continue").click();
  await answerAll(page, 2);
  await button(page, "Start as a new participant").click();
  await button(page, "I agree to take part").click();
  await button(page, "Not your study? Start afresh").click();
  await expect(page.getByText("Runs never downloaded: 3")).toBeVisible();
  await button(page, "For the researcher").click();
  expect(await storedText(page)).not.toMatch(/wordleft|word1"/);
  await page.getByLabel("Passphrase").fill("open sesame");
  await button(page, "Open").click();
  expect(await runsIn(await downloadFrom(page, "Download all"))).toMatchObject([
    { status: "unfinished", list: 1, trials: [{ raw: "wordleft" }] },
    { status: "finished", list: 2, resumes: [{ afterTrials: 1 }] },
    { status: "unfinished", trials: [] },
  ]);
  await expect(page.getByText("never downloaded")).toHaveCount(0);
  await expectAccessible(page);
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Erase from this browser").click();
  await expect(button(page, "I agree to take part")).toBeVisible();
  expect(await storedText(page)).not.toMatch(/sealed|relata-run/);
});

test("the next person at a shared computer is asked for their own ID", async ({
  page,
  context,
}) => {
  const recruiter = { kind: "generic", parameter: "id", code: "", url: "" } as const;
  const url = await hostStudy(context, smallStudy({ sharedComputer: true, recruiter }));
  await consent(page, `${url}?id=S01&list=2`);
  await answerAll(page);
  await downloadedRun(page);
  await button(page, "Start as a new participant").click();
  await button(page, "I agree to take part").click();
  await expect(page.getByRole("textbox", { name: "Your participant ID" })).toBeVisible();
  expect(page.url()).toBe(`${url}?list=2`);
});

test("a link's text stays text, and a bad link says what is wrong", async ({ page, baseURL }) => {
  const markup = '<img src=x onerror="document.title=1"></script><b>bold</b>';
  const plan = await publish(smallStudy({ title: markup, wording: { consent: markup } }));
  const address = `${baseURL}${participantPage}`;
  const link = await planUrl(plan, address);
  await page.goto(link);
  await expect(page.getByRole("heading")).toHaveText(markup);
  await expect(page.locator("img, b")).toHaveCount(0);
  const bad = {
    "cut short": link.slice(0, -30),
    "holds no study": address,
    "newer Relata": await planUrl({ ...plan, version: 3 as 2 }, address),
    "https://": await planUrl(
      { ...plan, delivery: { route: "collect", url: "http://lab.example/" } },
      address,
    ),
  };
  for (const [cause, url] of Object.entries(bad)) {
    await page.goto("about:blank");
    await page.goto(url);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});
