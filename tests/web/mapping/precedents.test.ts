import { zip } from "d3-array";
import { expect, test } from "vitest";
import { sourcesFolder } from "../../../web/cli/data-folder.ts";
import { readOwnMappings } from "../../../web/datasets/mappings.ts";
import { partners } from "../../../web/engine/mapping/precedent-list.ts";

test("the shipped precedents are the matches of the training problems", async () => {
  const problems = await readOwnMappings(sourcesFolder);
  const shipped = Object.entries(partners).flatMap(([word, all]) =>
    all.split(",").map((partner) => [word, partner]),
  );
  expect(shipped.sort()).toEqual(problems.flatMap((p) => zip(p.source, p.target)).sort());
});
