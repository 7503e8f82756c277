// Models that answer together must give what each gives when it is asked alone.

import { expect, test } from "vitest";
import { compare } from "../../../web/analysis/compare.ts";
import { openEngine } from "../../../web/cli/engine.ts";
import { enginePredictors, sharingPredictors } from "../../../web/predictions/predictor.ts";
import { summaryOf } from "./support.ts";

const engine = await openEngine();
const { models } = engine.info();

test("the comparison is that of each model's own whole list", async () => {
  // Near, far, rare, unknown, capitalised and accented answers, and questions about groups.
  const analogies = [
    "hand,glove,foot,sock shoe gravel",
    "cow,calf,dog,umbrella puppy sock",
    "bird,nest,bee,quillwort hive shoe",
    "hot,cold,big,qqqzx small",
    "hot,cold,qqqzx,small",
    "Paris,France,Beijing,china gravel",
    "beer,pub,coffee,cafe mug",
    "man,doctor,woman,nurse doctor",
    "woman,queen,man,gravel king",
    "key,lock,ice cream,cone spoon",
  ].map((line) => line.replace(/,(?=[^,]*$)/, ",,,"));
  const rows = [...analogies, ",,,is made of,bread,sadness flour"].flatMap((line) => {
    const cells = line.split(",");
    return cells
      .pop()
      .split(" ")
      .map((word, at) => `${cells},${word},${9 - at}`);
  });
  const { items, problems } = await summaryOf({
    t: `a,b,c,relation,first,response,count\n${rows.join("\n")}`,
  });
  expect([items.length, problems]).toEqual([11, []]);
  const alone = await compare(items, enginePredictors(engine.ask.bind(engine), models));
  expect(await compare(items, sharingPredictors(engine, models))).toEqual(alone);
}, 60_000);

test("each setting's scores are those that it gives alone", async () => {
  const question = { kind: "analogy", a: "hand", b: "glove", c: "foot" } as const;
  const options = { top: 1, rankOf: ["sock", "gravel", "quillwort", "qqqzx", "hand"] };
  const variants = models.flatMap((model) => [{ model }, { model, sigma2: 5, power: 1 }]);
  const together = await engine.askTogether(question, variants, options);
  for (const [at, variant] of variants.entries()) {
    const { ranks } = await engine.ask(question, { ...options, ...variant });
    expect(together[at]?.scores).toEqual(ranks.map(({ score }) => score));
  }
}, 60_000);
