import { expect, test } from "vitest";
import { openEngine } from "../../../web/cli/engine.ts";
import { phraseOf } from "../../../web/engine/asking/sentences.ts";
import { searchRelations } from "../../../web/ui/shared/relation-search.ts";

const { relations } = (await openEngine()).info();

test.each([
  ["antonym", /opposite of/],
  ["function", /is used to/],
  ["colour", /has the color/],
  ["baby", /has young called/],
  ["kind of", /^is a type of/],
  ["is a", /^is a type of/],
  ["type of", /^is a type of/],
  ["part of", /^is a part of/],
  ["capital", /^has as its capital/],
  ["capital of", /^is the capital of/],
  ["plural", /^has the plural/],
  ["past tense", /^has the past tense/],
])("a search for %s starts with %s", (text, phrase) => {
  const [first] = searchRelations(relations, text).flatMap(([, members]) => members);
  expect(first && phraseOf(first)).toMatch(phrase);
});
