// What each browser must do. Its test file passes in the way to start it.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { singleFile } from "../../scripts/build/offline.ts";
import { dist, root } from "../../scripts/build/run.ts";
import { frameSnippet } from "../../web/puzzle/frame.ts";
import { parseSet } from "../../web/puzzle/set.ts";
import { elementSnippet, setUrl } from "../../web/puzzle/snippets.ts";
import { participantPage, studyPage } from "../../web/study/package.ts";
import { readResponses } from "../../web/study/responses.ts";
import { screens } from "../../web/ui/screens.ts";
import { Host } from "../browser/offline/host.ts";
import { smallStudy } from "../web/study/helpers.ts";
import type { Session } from "./launch.ts";
import { askAnalogy, flows, playClimb, stepFamily } from "./screens.ts";
import { User } from "./user.ts";

const sample = parseSet(
  JSON.parse(readFileSync(join(root, "tests/fixtures/formats/puzzle-set-1.json"), "utf8")),
);

export function testBrowser(launch: () => Promise<Session>): void {
  /** With RELATA_SCREENSHOTS=1 it also gets a picture of each test's last page. */
  const scratch = join(root, "test-results", launch.name);
  let session: Session;
  let user: User;
  let host: Host;

  beforeAll(async () => {
    rmSync(scratch, { recursive: true, force: true });
    mkdirSync(scratch, { recursive: true });
    session = await launch();
    await session.driver.manage().window().setRect({ width: 1280, height: 1000 });
    user = new User(session.driver);
  });
  afterAll(() => session?.stop());

  // A new origin, and so empty storage, for each test.
  beforeEach(async () => {
    host = new Host();
    // WebDriver cannot empty the HTTP cache, which would stand in for the offline copy.
    host.caching = "no-store";
    host.folders["/lab/"] = scratch;
    await host.start();
  });
  afterEach(async ({ task }) => {
    try {
      if (process.env.RELATA_SCREENSHOTS) {
        const picture = join(scratch, `${task.name.replace(/\W+/g, "-")}.png`);
        writeFileSync(picture, await user.driver.takeScreenshot(), "base64");
      }
      await user.expectNoFault();
    } finally {
      host.stop();
    }
  });

  function openOwnPage(html: string | Uint8Array): Promise<void> {
    writeFileSync(join(scratch, "page.html"), html);
    return user.open(`${host.origin}/lab/page.html`);
  }

  for (const { path, title } of screens) {
    test(title, async () => {
      const flow = flows[path];
      if (!flow) throw new Error(`Add the screen "${path}" to tests/cross-browser/screens.ts.`);
      await user.open(`${host.site}#/${path}`);
      await flow(user, scratch);
    });
  }

  test("a participant answers a study, across a reload", async () => {
    await openOwnPage(await studyPage(smallStudy(), readFileSync(join(dist, participantPage))));
    await user.press("I agree to take part");
    const words = ["bird", "wax", "tree"];
    for (const [index, word] of words.entries()) {
      await user.sees(`Question ${index + 1} of 3`);
      if (index === 1) await user.reload();
      await user.enter(/Your answer/, word);
    }
    const file = await readResponses("answers", await user.download("Download my answers"));
    expect(file?.problems).toEqual([]);
    expect(file?.runs).toMatchObject([{ trials: words.map((raw) => ({ raw })) }]);
  });

  async function playSample(): Promise<void> {
    await user.press("bird");
    await user.press("Next puzzle");
    await user.enter(/Your answer/, "Blossoms");
    await user.press("Next puzzle");
    await user.press("causes");
    await user.press("See the result");
    await user.sees(/^2 of 3$/m, "p, h2, h3, strong");
  }

  test("the player runs in a frame on another site", async () => {
    const player = `${host.site.replace("127.0.0.1", "localhost")}play.html`;
    await openOwnPage(frameSnippet(await setUrl(sample, player), sample.title));
    await user.inFrame(playSample);
  });

  test("the player runs as a custom element", async () => {
    await openOwnPage(
      `<!doctype html><meta charset="utf-8">${elementSnippet(sample, `${host.site}relata-puzzles.js`)}`,
    );
    await playSample();
  });

  /** Reaches the pack, both kinds of worker and code that loads late. */
  async function useWithoutHost(url: string): Promise<void> {
    host.cutOff();
    await user.open("about:blank");
    await user.open(url);
    await askAnalogy(user, "okapi");
    await user.follow("Family lab");
    await stepFamily(user);
    await user.follow("Puzzles");
    await playClimb(user);
  }

  test("the saved site works offline", async () => {
    await user.open(`${host.site}#/research`);
    await user.press("Make available offline");
    await user.sees(/^Available offline$/m, "footer [role=status]");
    await useWithoutHost(host.site);
  });

  test("the single file works alone", async () => {
    const alone = join(scratch, "my copy.html");
    copyFileSync(join(dist, singleFile), alone);
    await useWithoutHost(pathToFileURL(alone).href);
  });
}
