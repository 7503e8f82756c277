import { expect, test } from "vitest";
import { openEngine } from "../../../web/cli/engine.ts";
import { enginePredictors } from "../../../web/predictions/predictor.ts";
import { miss } from "../../../web/statistics/estimates.ts";

const engine = await openEngine();
const predictors = enginePredictors(engine.ask.bind(engine), engine.info().models);
const prompt = { kind: "analogy", a: "hand", b: "glove", c: "foot" } as const;
const words = ["sock", "sandal", "ankle", "pencil", "sadness", "gravel", "umbrella", "qqqzx"];

test.each(predictors)(
  "$name's rank among rivals agrees with each word's own rank",
  async (model) => {
    const { ranks } = await engine.ask(prompt, { model: model.name as "nearest", rankOf: words });
    for (const { text, rank } of ranks) {
      const ahead = ranks.filter((other) => other.rank !== null && other.rank < Number(rank));
      expect(
        await model.complete(
          prompt,
          [text],
          words.filter((word) => word !== text),
        ),
      ).toMatchObject(
        rank === null ? { rank: miss, amongRivals: miss } : { rank, amongRivals: ahead.length + 1 },
      );
    }
  },
);

test("an unknown word in the question is a miss, and an unknown relation is no question", async () => {
  const [model] = predictors;
  expect(await model?.complete({ ...prompt, c: "qqqzx" }, ["sock"])).toMatchObject({ rank: miss });
  const custom = { kind: "relation", relation: "qqqzx", cue: "foot", missing: "second" } as const;
  expect(await model?.complete(custom, ["sock"])).toBeUndefined();
});
