import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openEngine } from "../../../web/cli/engine.ts";

const sample = "tests/fixtures/formats/pack-1";

test("a version 1 pack opens, and gives the answers that it gave when it was saved", async () => {
  const engine = await openEngine(sample);
  const saved = JSON.parse(readFileSync(`${sample}-answers.json`, "utf8"));
  expect(saved).toHaveLength(24);
  for (const { question, model, options, answers } of saved) {
    const result = await engine.ask(question, { model, options, top: 2 });
    expect(result.answers).toMatchObject(
      answers.map(([text, score]) => ({ text, score: expect.closeTo(score, 3) })),
    );
  }
});
