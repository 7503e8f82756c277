// The readers and the folds, on made-up files in the published layouts.

import fc from "fast-check";
import { expect, test } from "vitest";
import { sourcesFolder } from "../../../web/cli/data-folder.ts";
import { readBats } from "../../../web/datasets/bats.ts";
import { MissingData } from "../../../web/datasets/folder.ts";
import { plainDescription, readMaxDiff, readSemeval } from "../../../web/datasets/semeval.ts";
import { readAnalogies, readRelationInfos } from "../../../web/datasets/sources.ts";
import { loadTraining, protectedPairs } from "../../../web/datasets/training.ts";
import { readVat } from "../../../web/datasets/vat.ts";
import { among, withoutWithheld } from "../../../web/engine/teaching/withholding.ts";
import { loadFolds } from "../../../web/reproduce/folds.ts";
import { memoryFolder } from "../analysis/support.ts";

const scaled = "semeval2012-task2/Platinum/Phase2AnswersScaled/Phase2Answers-1a.txt";
const wide = (rows: string) => `prompt_w1,prompt_w2,prompt_w3,y7,other,aside\n${rows}`;
const data = memoryFolder({
  [scaled]: `# header\n${Array.from({ length: 23 }, (_, at) => ` ${10 - at}.5 "x${at}:y${at}"`).join("\n")}`,
  "semeval2012-task2/Platinum/Phase2Answers/Phase2Answers-1a.txt":
    '"a:b"\t"c:d"\t"e:f"\t"g:h"\t""\t"c:d"\t"text"',
  "peterson2020-parallelograms/archive/experiment1a_counts.csv": wide("juror,jury,cue,0,3,1"),
  "peterson2020-parallelograms/archive/experiment1c_counts.csv": wide(
    "p,q,x7,5,1,0\nr,s,cue,0,1,4\nt,u,cue,0,4,1",
  ),
  "ucla-vat/UCLA_VAT.csv": "Relation,A,B,C,D,D'\nSynonym,k,l,egg,shell,m\n,n,o,p,q2,r",
});

test("SemEval's ratings come back as written", async () => {
  const word = fc.stringMatching(/^[A-Za-z][a-z-]{0,8}$/);
  const rated = fc.array(
    fc.record({ pair: fc.tuple(word, word), rating: fc.integer({ min: -99, max: 99 }) }),
  );
  await fc.assert(
    fc.asyncProperty(rated, fc.constantFrom("\n", "\r\n"), async (rated, ending) => {
      const lines = rated.map(({ pair, rating }) => ` ${rating.toFixed(1)} "${pair.join(":")}"`);
      const folder = memoryFolder({ [scaled]: ["#", ...lines, ""].join(ending) });
      expect(await readSemeval(folder)).toEqual([{ code: "1a", rated }]);
    }),
  );
});

test("a missing set is named, and so is a damaged line", async () => {
  await expect(readBats(data)).rejects.toThrow(MissingData);
  await expect(readSemeval(memoryFolder({ [scaled]: "#\n1.0 oak" }))).rejects.toThrow(
    /1a.txt: line 2/,
  );
});

test("the files' quirks are read as meant", async () => {
  expect((await readMaxDiff(data)).get("1a")).toMatchObject([
    { least: undefined, most: ["c", "d"] },
  ]);
  expect((await readVat(data))[1]).toEqual({
    relation: "Synonym",
    a: "n",
    b: "o",
    c: "p",
    d: "q2",
    foil: "r",
  });
  const bats = memoryFolder({ "bats-3.0/3/E08 [a + b].txt": "ant\tant_hill/nest/nest/\r\n" });
  expect((await readBats(bats))[0]?.entries).toEqual([
    { word: "ant", answers: ["ant hill", "nest"] },
  ]);
  const own = memoryFolder({ "training/analogies-1.txt": "a:b::c:ice_cream,e,f,g" });
  expect(
    (await readAnalogies(own, "training"))[0]?.responses.map(
      ({ text, count }) => `${text} ${count}`,
    ),
  ).toEqual(["ice cream 4", "e 2", "f 1", "g 1"]);
  expect(plainDescription("an X is built/made of / is full of Y")).toBe("X is built of Y");
});

test("the tests' pairs leave the groups and analogies, in either order", async () => {
  const inGroups = async (folder?: typeof data) =>
    among((await loadTraining(folder, sourcesFolder)).groups.flatMap(({ pairs }) => pairs));
  const [before, after] = [await inGroups(), await inGroups(data)];
  for (const pair of [
    ["jury", "juror"],
    ["egg", "shell"],
  ] as [string, string][]) {
    expect([before(pair), after(pair), among(await protectedPairs(data))(pair)]).toEqual([
      true,
      false,
      true,
    ]);
  }
  const { analogies, relations } = await loadTraining(data, sourcesFolder);
  expect(analogies.filter(({ c }) => c === "cue")).toEqual([
    { a: "r", b: "s", c: "cue", responses: [{ text: "aside", count: 4 }] },
  ]);
  expect(relations[0]?.pairs).toHaveLength(20);
});

test("further examples name their relation, and a withheld pair takes its ratings along", async () => {
  const training = await loadTraining(undefined, sourcesFolder);
  const codes = new Set(training.groups.flatMap(({ relation }) => relation ?? []));
  const infos = await readRelationInfos(sourcesFolder);
  expect(codes).toEqual(new Set(infos.flatMap((r) => (r.source === "semeval" ? r.code : []))));
  const rated = (left: string, right: string) => ({
    left: [...left],
    right: [...right],
    likeness: 1,
  });
  const similarities = [rated("ab", "cd"), rated("cd", "ba"), rated("cd", "ef")];
  const kept = withoutWithheld({ ...training, similarities, withheld: [["a", "b"]] });
  expect(kept.similarities).toEqual([rated("cd", "ef")]);
});

test("every problem is in one fold, and that fold withholds its answer", async () => {
  const folds = await loadFolds({ data, sources: sourcesFolder });
  expect(folds.map(({ relations }) => relations.length)).toEqual([8, 8, 8, 8, 8]);
  expect(folds.flatMap(({ rated }) => rated.flatMap(([, pairs]) => pairs))).toHaveLength(23);
  expect(folds.map(({ analogies }) => analogies.length)).toEqual([0, 1, 2, 0, 0]);
  for (const { training, relations, analogies } of folds) {
    const isWithheld = among(training.withheld);
    expect(relations.every(({ pair }) => isWithheld(pair))).toBe(true);
    for (const { prompt, answers } of analogies) {
      if (prompt.kind !== "analogy") throw new Error("Expected an analogy.");
      expect(isWithheld([prompt.c, answers[0] as string])).toBe(true);
      expect(training.analogies.some(({ a, b }) => a === prompt.a && b === prompt.b)).toBe(false);
    }
  }
});
