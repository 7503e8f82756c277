import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { toUrlPayload } from "../../../web/formats/url-payload.ts";
import { readBank } from "../../../web/puzzle/bank.ts";
import { frameSnippet } from "../../../web/puzzle/frame.ts";
import { scormPackage, setPage } from "../../../web/puzzle/package.ts";
import { makeSet } from "../../../web/puzzle/set.ts";
import { elementSnippet, setUrl } from "../../../web/puzzle/snippets.ts";
import { expectAccessible } from "../page.ts";
import {
  built,
  course,
  finishSample,
  playSample,
  press,
  sample,
  site,
  test,
  type,
} from "./support.ts";

const playUrl = await setUrl(sample, `${site}play.html`);

/** How far the frame's height is from its content's. */
async function misfit(page: Page): Promise<number> {
  const [outer, inner] = [page.locator("iframe"), page.frameLocator("iframe").locator("html")];
  return Math.abs(
    ((await outer.boundingBox())?.height ?? 0) - ((await inner.boundingBox())?.height ?? -9),
  );
}

test("even the whole bank loads in under 50 KB, as a page or as an element", async () => {
  const bank = await readBank(readFileSync("models/bank/puzzles.csv"));
  const set = makeSet(
    "All",
    bank.map(({ puzzle }) => puzzle),
  );
  expect(gzipSync(setPage(set, built("play.html"))).length).toBeLessThan(50_000);
  const element =
    gzipSync(built("relata-puzzles.js")).length + gzipSync(elementSnippet(set, "")).length;
  expect(element).toBeLessThan(50_000);
});

test("a phone player gets hints, a second try and explanations, and survives reloads", async ({
  page,
}) => {
  await page.setViewportSize({ width: 340, height: 640 });
  await page.goto(playUrl);
  await expect(page.getByRole("heading", { name: sample.title })).toBeVisible();
  await press(page, "Hint (3 left)");
  await press(page, "Hint (2 left)");
  await page.reload();
  await expect(page.getByText("Think: “sedan” is a type of “car”.")).toBeVisible();
  await expect(page.getByRole("button", { disabled: true })).toHaveCount(1);
  await expectAccessible(page);
  await press(page, "bird");
  await expect(page.getByText("robin is a type of bird")).toBeVisible();
  await expect(page.getByText("The model got it too")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.keyboard.type("flwoer\n");
  await expect(page.getByText("Nearly!")).toBeVisible();
  await page.reload();
  await type(page, "flowre");
  await expect(page.getByText("Not “flowre”. The answer is “flower”.")).toBeVisible();
  await expect(page.getByText("The model said “leaf”")).toBeVisible();
  await press(page, "Next puzzle");
  await press(page, "is made of");
  await expect(page.getByText("Wax is the material.")).toBeVisible();
  await press(page, "See the result");
  await expect(page.getByText("You beat the model!")).toBeVisible();
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
});

test("plays in a sandboxed frame on another origin, which sizes itself", async ({ page, web }) => {
  web.files.set("", frameSnippet(playUrl, sample.title));
  await page.goto(course);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByText("1 of 3")).toBeVisible();
  await expect.poll(() => misfit(page)).toBeLessThan(2);
  await playSample(frame);
  await frame.getByText("Review your answers").click();
  await expect.poll(() => misfit(page)).toBeLessThan(2);
  expect(web.requests).toEqual([course, `${site}play.html`]);
});

test("plays with storage and forms blocked, and sends Canvas its height", async ({ page, web }) => {
  const listen = "<script>onmessage = ({ data }) => document.title = JSON.stringify(data)</script>";
  web.files.set(
    "",
    `${listen}<iframe sandbox="allow-scripts" width="500" height="600" src="${playUrl}"></iframe>`,
  );
  await page.goto(course);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("main").evaluate(() => localStorage.length)).rejects.toThrow(
    "sandboxed",
  );
  await expect(frame.getByText("a reload will lose this work")).toBeVisible();
  await playSample(frame);
  await expect(page).toHaveTitle(/^\{"subject":"lti.frameResize","height":\d{3}\}$/);
});

for (const path of ["", "family"]) {
  test(`the screen #/${path} is framed without navigation, and sizes itself`, async ({
    page,
    web,
  }) => {
    web.files.set("", frameSnippet(`${site}#/${path}?embed=1`, "Relata", 100));
    await page.goto(course);
    const frame = page.frameLocator("iframe");
    await expect(frame.getByRole("heading", { level: 1 })).toBeAttached();
    await expect.poll(() => misfit(page)).toBeLessThan(2);
    await frame
      .getByRole("button", { name: path ? /^(Train|Play|Start)/ : /^Analogy/ })
      .first()
      .click();
    await expect.poll(() => misfit(page)).toBeLessThan(2);
    await expect(frame.getByRole("navigation", { name: "Main" })).toHaveCount(0);
  });
}

test("custom elements ignore the host's CSS, keep apart and emit events", async ({ page, web }) => {
  const snippet = elementSnippet(sample, `${site}relata-puzzles.js`);
  web.files.set("set.json", JSON.stringify(sample));
  web.files.set(
    "",
    `<script>
      events = [];
      for (const type of ["answer", "complete", "error"])
        addEventListener("relata-" + type, ({ target, detail }) => events.push({ type, id: target.id, ...detail }));
      addEventListener("keydown", (event) => event.key === "s" && event.preventDefault());
    </script>
    <form>${snippet}${snippet}</form>
    <relata-puzzles id="fetched" src="set.json"></relata-puzzles>
    <relata-puzzles id="missing" src="gone.json"></relata-puzzles>`,
  );
  await page.goto(course);
  const nth = (at: number) => page.locator("relata-puzzles").nth(at);
  await expect(nth(3)).toContainText("gone.json could not be loaded (404)");
  const look = () =>
    nth(0)
      .locator(".play *")
      .evaluateAll((all) =>
        all.map((each) => {
          const { color, font, letterSpacing, textTransform, padding, minHeight } =
            getComputedStyle(each);
          return [color, font, letterSpacing, textTransform, padding, minHeight].join();
        }),
      );
  const before = await look();
  await page.addStyleTag({
    content: `html { font-size: 40px } button, p { display: none !important }
      * { color: red !important; font: italic 900 9px/4 cursive !important; letter-spacing: 1em; text-transform: uppercase; --ink: red; --accent: red }`,
  });
  expect(await look()).toEqual(before);

  await playSample(nth(0));
  await press(nth(2), "nest");
  await press(nth(2), "Next puzzle");
  await page.keyboard.type("stem");
  await expect(nth(2).getByLabel("Your answer")).toHaveValue("stem");
  expect(await page.evaluate("events")).toMatchObject([
    { type: "error", id: "missing" },
    { type: "answer", index: 0, given: "bird", right: true, score: 1 },
    { type: "answer", index: 1, given: "Blossoms", right: true },
    { type: "answer", index: 2, given: "causes", right: false },
    { type: "complete", score: 2, modelScore: 1, total: 3 },
    { type: "answer", id: "fetched", right: false },
  ]);
  await page.reload();
  await expect(nth(0)).toContainText("You beat the model!");
  await expect(nth(1)).toContainText("1 of 3");
});

test("a SCORM package reports to scorm-again and resumes", async ({ page, web }) => {
  for (const [name, bytes] of Object.entries(unzipSync(scormPackage(sample, built("play.html"))))) {
    web.files.set(`sco/${name}`, Buffer.from(bytes));
  }
  web.files.set("scorm12.js", readFileSync("node_modules/scorm-again/dist/scorm12.js"));
  web.files.set("", '<script src="scorm12.js"></script><iframe width="500" height="700"></iframe>');
  await page.goto(course);
  const href = await page.evaluate(
    (xml) =>
      new DOMParser()
        .parseFromString(xml, "text/xml")
        .querySelector(":root:not(:has(parsererror)) resource")
        ?.getAttribute("href"),
    String(web.files.get("sco/imsmanifest.xml")),
  );
  const launch = (cmi: object) =>
    page.evaluate(`API = new Scorm12API({ logLevel: 5 }); API.loadFromJSON(${JSON.stringify({ cmi })});
      void (document.querySelector("iframe").src = "sco/${href}")`);
  async function leave() {
    await page.evaluate('document.querySelector("iframe").src = "about:blank"');
    await expect.poll(() => page.evaluate("API.isTerminated()")).toBe(true);
    const { suspend_data, core } = await page.evaluate<{
      suspend_data: string;
      core: Record<string, unknown>;
    }>("API.renderCMIToJSONObject().cmi");
    expect(core).toMatchObject({ exit: "suspend", session_time: expect.stringMatching(/^00:0/) });
    return { suspend_data, core: { lesson_status: core.lesson_status, score: core.score } };
  }
  const frame = page.frameLocator("iframe");

  await launch({});
  await press(frame, "bird");
  await press(frame, "Next puzzle");
  const begun = await leave();
  expect(begun.core).toMatchObject({ lesson_status: "incomplete", score: { raw: "33" } });
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await launch(begun);
  await finishSample(frame);
  await press(frame, "Play again");
  await press(frame, "nest");
  await expect(frame.getByRole("alert")).toHaveCount(0);
  expect((await leave()).core).toMatchObject({ lesson_status: "completed", score: { raw: "67" } });

  await page.goto(`${course}sco/${href}`);
  await expect(page.getByText("No course site was found.")).toBeVisible();
});

test("the HTML file plays from file:// with the network off", async ({
  page,
  context,
  web,
}, info) => {
  const path = info.outputPath("set.html");
  writeFileSync(path, setPage(sample, built("play.html")));
  await context.setOffline(true);
  await page.goto(pathToFileURL(path).href);
  await playSample(page);
  expect(web.requests).toEqual([]);
});

test("bad links and newer progress name their cause", async ({ page }) => {
  const cases = [
    [playUrl.slice(0, -40), "cut short"],
    [`${site}play.html#${await toUrlPayload({ ...sample, version: 3 })}`, "made by a newer Relata"],
    [`${site}play.html`, "cut short"],
  ] as const;
  for (const [url, cause] of cases) {
    await page.goto(url);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await page.goto(playUrl);
  await press(page, "bird");
  await page.evaluate(() => {
    const key = localStorage.key(0) ?? "";
    localStorage[key] = localStorage[key].replace('"version":1', '"version":2');
  });
  await page.reload();
  await expect(page.getByText("saved progress was made by a newer Relata")).toBeVisible();
  await playSample(page);
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain('"version":2');
});
