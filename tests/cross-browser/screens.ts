// The main flow of each screen, by its path.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect } from "vitest";
import { openEngine } from "../../web/cli/engine.ts";
import { binaryFile, shippedRows } from "../web/user-data/support.ts";
import { eventually, type User } from "./user.ts";

const engine = await openEngine();

/** The page's answers are Node's, word for word. */
export async function askAnalogy(user: User, c: string): Promise<void> {
  await user.press("Analogy");
  await user.enter("Word C", c);
  const { answers } = await engine.ask({ kind: "analogy", a: "sedan", b: "car", c }, { top: 8 });
  await eventually(async () =>
    expect(await user.texts('[aria-label^="Answers"] .complete-entry')).toEqual(
      answers.map(({ text }) => text),
    ),
  );
}

export async function stepFamily(user: User): Promise<void> {
  await user.press("Step");
  await user.sees(/^Epoch 10$/, ".family-epoch");
}

export async function playClimb(user: User): Promise<void> {
  await user.press(/^The climb/);
  await user.press("Skip");
  await user.sees(/The model (got it|said|had no answer)/);
}

async function saveFirstFigure(user: User): Promise<void> {
  expect(String(await user.download(/save CSV$/))).toMatch(/,.*\r\n.*\d/);
}

export const flows: Record<string, (user: User, scratch: string) => Promise<void>> = {
  async ""(user) {
    await askAnalogy(user, "zebra");
    expect(String(await user.download("Answers: save CSV"))).toContain("zebra");
  },
  async map(user) {
    await user.type(/^Source/, "bee, hive, swarm");
    await user.type(/^Target/, "flock, bird, nest");
    await user.press("Map");
    await eventually(async () =>
      expect(await user.names("[role=img]")).toContainEqual(
        expect.stringMatching(/^Maps bee to \w+, hive to \w+, swarm to \w+$/),
      ),
    );
    expect(String(await user.download(/save SVG$/))).toMatch(/<svg.*flock/s);
  },
  puzzles: playClimb,
  async family(user) {
    await stepFamily(user);
    await user.press("Run ten");
    await user.sees("t(9) = ");
    await saveFirstFigure(user);
  },
  async research(user) {
    await user.follow(/^Published results/);
    await user.sees("How good are the answers?", "h1");
  },
  async study(user) {
    await user.press(/Use the Simulation 1b template/);
    await user.press("Preview");
    await user.inFrame(() => user.sees("Completing sentences", "h1"));
    await user.press("Close");
    await user.follow(/Share$/);
    await user.reload();
    expect(String(await user.download("Download the page"))).toContain("Completing sentences");
  },
  async analyse(user) {
    await user.press("Try it with simulated responses");
    await user.sees("bart-gen", '[role=img][aria-label$="Median rank"]');
    const files = unzipSync(await user.download("Everything (zip)"));
    expect(Object.keys(files).join()).toContain("models.csv");
  },
  async teach(user, scratch) {
    await user.press("Fill in an example");
    await user.press("Teach");
    await user.sees("“is treated by” was learned.");
    const vectors = join(scratch, "mine.bin");
    writeFileSync(vectors, binaryFile(await shippedRows(500, [])));
    await user.chooseFile("Use your own vectors", vectors);
    await user.sees("In use: mine.bin");
  },
  results: saveFirstFigure,
  async guides(user) {
    await user.follow("Researchers");
    await user.follow("tutorial");
    await user.sees("mixed model", "h1");
  },
};
