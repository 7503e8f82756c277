import { expect, test } from "vitest";
import { open } from "../../../web/cli/library.ts";
import { robin } from "../engine/support.ts";

const engine = await open();

test("a composed phrase's links are given as its last word's", async () => {
  const { answers } = await engine.ask({ ...robin, cue: "velvet mouse" }, { explain: true });
  expect(answers[0]?.evidence?.between).toEqual(["mouse", answers[0]?.text]);
  const { links, between } = await engine.related("velvet bear", "mammal");
  expect([links[0], between]).toEqual(["is a kind of", ["bear", "mammal"]]);
});
