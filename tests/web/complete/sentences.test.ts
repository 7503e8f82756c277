import { describe, expect, test } from "vitest";
import listed from "../../../models/sources/relations.json";
import { findRelation } from "../../../web/engine/asking/relations.ts";
import { fillIn, fillInText, phraseOf } from "../../../web/engine/asking/sentences.ts";
import type { RelationInfo } from "../../../web/engine/types.ts";
import { searchRelations } from "../../../web/ui/shared/relation-search.ts";

const relations = listed.map((each) => ({ ...each, source: "relata" })) as RelationInfo[];
const found = (text: string, among = relations) =>
  searchRelations(among, text).flatMap(([, members]) => members);

test.each([
  ["type of", false, "x is a type of ___", "first"],
  ["type of", true, "___ is a type of x", "second"],
  ["1a", false, "x has as one of its types ___", "second"],
  ["1a", true, "___ has as one of its types x", "first"],
])("%s, reversed %s, reads %s", (name, reverse, text, missing) => {
  const directed = findRelation(relations, name);
  expect(fillInText("x", directed, reverse)).toBe(text);
  expect(fillIn("x", directed, reverse)).toMatchObject({ relation: "1a", missing });
});

describe("the search for a relation", () => {
  test("offers every phrase, and finds it near the top when it is typed in full", () => {
    for (const relation of relations) {
      for (const converse of [false, true]) {
        const phrase = phraseOf({ relation, converse });
        expect(found("").map(phraseOf)).toContain(phrase);
        expect(found(phrase).slice(0, 3).map(phraseOf)).toContain(phrase);
      }
    }
  });

  test.each([
    ["opposite", "4b"],
    ["CAPITAL", "e36"],
    ["2g", "2g"],
    ["puppy", "e2"],
  ])("finds %s", (text, code) => {
    expect(found(text)[0]?.relation.code).toBe(code);
  });

  test("puts a user's own relations first", () => {
    const own = { ...relations[0], code: "u1", category: "Mine", source: "user" } as RelationInfo;
    expect(found("", [...relations, own])[0]?.relation).toBe(own);
  });
});
