// Ratings and times, against SciPy (tests/web/statistics/expected.py), and fits to simulated people.

import { bisect, cumsum, range, sum } from "d3-array";
import { expect, test } from "vitest";
import { correlate } from "../../../web/analysis/correlate.ts";
import { fitModels } from "../../../web/analysis/fit.ts";
import { analysisRecord } from "../../../web/analysis/record.ts";
import { openEngine } from "../../../web/cli/engine.ts";
import { nodeCore } from "../../../web/cli/files.ts";
import { crossValidate } from "../../../web/engine/choice-rule.ts";
import { defaultSettings } from "../../../web/engine/types.ts";
import { engineScorer, type FreeSettings, type Scorer } from "../../../web/predictions/scorer.ts";
import { seeded, seedOf } from "../../../web/statistics/random.ts";
import { readTable } from "../../../web/tables/read.ts";
import { writeTable } from "../../../web/tables/write.ts";
import scipy from "../statistics/expected.json";
import { analysisOf, exported, summaryOf } from "./support.ts";

const close = (values: number[]) => values.map((value) => expect.closeTo(value, 6));
const tableOf = (columns: string[], cells: (who: number, at: number) => unknown[]) =>
  writeTable(
    ["participant", "a", "b", "c", "d", ...columns],
    range(8).flatMap((who) =>
      range(12).map((at) => [`p${who}`, "a", "b", "c", `d${at}`, ...(cells(who, at) as string[])]),
    ),
  );
const scoring = (scores: number[]): Scorer => ({
  name: "m",
  utilities: async () => undefined,
  fit: async (_, word) => scores[Number(word.slice(1))],
});

test("ratings give each item's mean, the reliability and a model's correlation", async () => {
  const summary = await summaryOf({
    t: tableOf(["rating"], (who, at) => [scipy.ratings[who]?.[at]]),
  });
  const { items, tasks } = summary;
  expect(items.map(({ mean, low, high }) => [mean, low, high])).toEqual(scipy.means.map(close));
  expect(tasks[0]?.reliability.rating).toBeCloseTo(scipy.reliability, 2);
  const [table] = (await correlate(items, tasks, [scoring(scipy.scores)])).tables;
  const { pearson, spearman } = table?.rows[0]?.values ?? {};
  expect([pearson?.value, spearman?.value]).toEqual(close([scipy.pearson, scipy.spearman]));
  expect(analysisRecord({ summary }).items[0]).toMatchObject({
    a: "a",
    d: "d0",
    n: 8,
    mean: items[0]?.mean,
  });
});

test("times are trimmed person by person, and reported by item and by condition", async () => {
  const t = tableOf(["condition", "rt", "correct"], (who, at) => [
    at < 6 ? "near" : "far",
    scipy.times[who]?.[at],
    scipy.correct[who]?.[at],
  ]);
  const { items, conditions } = await summaryOf({ t });
  for (const name of ["accuracy", "medianRt", "meanRt"] as const) {
    expect(items.map((item) => item[name])).toEqual(close(scipy[name]));
  }
  expect(Object.values(conditions.find(({ condition }) => condition === "near")?.rt ?? {})).toEqual(
    close(scipy.firstSixRt),
  );
  const text = (await exported(await analysisOf({ t })))["trials.csv"] ?? "";
  const { rows } = await readTable(text, { what: "", columns: {}, required: [[]] });
  const first = ["participant", "condition", "correct", "rt", "rt_trimmed"].map((name) =>
    rows[0]?.cells.get(name),
  );
  expect([rows.length, ...first]).toEqual([96, "p0", "near", "1", "9000", undefined]);
});

test("a model that rejects a foil firmly predicts that people do", async () => {
  const fits = range(12).map((at) => at - 5.5);
  const t = tableOf(["response", "correct"], (who, at) => {
    const correct = who < 2 + Math.abs(fits[at] ?? 0);
    return [correct === at > 5 ? "yes" : "no", correct];
  });
  const { items, tasks } = await summaryOf({ t });
  const [table] = (await correlate(items, tasks, [scoring(fits)])).tables;
  expect(table?.rows[0]?.values.pearson?.value).toBeCloseTo(1);
});

test.each([
  ["a,b,c,d,rt\nHand,b,c,d,1 250\nhand,b,c,d,750", { n: 2, medianRt: 1000 }],
  [
    "relation,first,second,rating\n1a,bird,robin,6\n1a,bird,robin,NA\n1a,bird,robin,7",
    { candidate: "robin", n: 2, skipped: 1, mean: 6.5 },
  ],
  ["a;b;c;answer;rating\na;b;c;d;4,5", { candidate: "d", mean: 4.5 }],
  ["Timestamp,a : b :: c : d\n1,7 - Very similar\n2,2", { candidate: "d", mean: 4.5 }],
  [
    "a,b,c,answer,response,rt\na,b,c,d,d,1000\na,b,c,d,e,3000",
    { kind: "typed", medianRt: 2000, accuracy: undefined },
  ],
  [
    "a,b,c,options,correct,response,rt\na,b,c,d|e,d,d,0.8\na,b,c,d|e,d,e,3",
    { kind: "timed", medianRt: 800, accuracy: 0.5 },
  ],
  ['trial_type,trial_index,a,b,c,d,response\nsurvey-likert,1,a,b,c,d,"{""Q0"":6}"', { mean: 7 }],
  [
    "trial_type,trial_index,a,b,c,options,response\nhtml-button-response,1,a,b,c,x|y,1",
    { responses: [{ text: "y" }] },
  ],
])("%j", async (t, item) => {
  expect(await summaryOf({ t })).toMatchObject({ problems: [], items: [item] });
});

test("a number that could be read two ways is refused", async () => {
  const { problems } = await summaryOf({ t: 'a,b,c,d,rt\na,b,c,d,"1,250"' });
  expect(problems).toEqual([expect.stringMatching(/Row 2, column "rt"/)]);
  const mixed = await summaryOf({ t: "a,b,c,d,rt\na,b,c,d,1.250\na,b,c,d,990" });
  expect(mixed.problems).toEqual([expect.stringContaining("mixes times")]);
});

const rule = { temperature: 0.1, lapse: 0.2 };
const recovered = { temperature: expect.closeTo(0.1, 2), lapse: expect.closeTo(0.2, 1.5) };

const fitRule = crossValidate.bind(undefined, await nodeCore());

/** People who choose among each item's options by the rule. `draw` turns probabilities into counts. */
async function simulated(scorer: Scorer, items: string[][], draw: (shares: number[]) => number[]) {
  const rows = [];
  for (const [a = "", b = "", c = "", ...options] of items) {
    const [utilities] = await scorer.utilities({ kind: "analogy", a, b, c }, options, true);
    const odds = Array.from(utilities, (utility) => Math.exp(utility / rule.temperature));
    const counts = draw(
      odds.map((each) => ((1 - rule.lapse) * each) / sum(odds) + rule.lapse / odds.length),
    );
    rows.push(...options.map((option, at) => [a, b, c, options.join("|"), option, counts[at]]));
  }
  const t = writeTable(["a", "b", "c", "options", "response", "count"], rows);
  return (await summaryOf({ t })).items;
}

test("fitting recovers every parameter from 1,000 simulated people", async () => {
  const scorerAt = (truth: Partial<FreeSettings>): Scorer => ({
    ...scoring([]),
    async utilities(_prompt, words, _offered, settings = [{}]) {
      return settings.map((free) =>
        Float64Array.from(words, (word) => {
          const { sigma2, power } = { ...defaultSettings, ...truth, ...free };
          const random = seeded(seedOf(word));
          return 0.4 * random() + 0.05 * Math.log(sigma2) * random() + 0.05 * power * random();
        }),
      );
    },
  });
  const random = seeded(3);
  const questions = range(30).map((at) => [
    "a",
    "b",
    `c${at}`,
    ...[..."wxyz"].map((end) => at + end),
  ]);
  const items = await simulated(scorerAt({ sigma2: 20, power: 3 }), questions, (shares) => {
    const draws = range(1000).map(() => bisect(cumsum(shares), random()));
    return shares.map((_, at) => draws.filter((draw) => draw === at).length);
  });
  const { parameters } = await fitModels(items, [scorerAt({})], fitRule);
  expect(parameters).toMatchObject([{ sigma2: 20, power: 3, ...recovered }]);
});

test("fitting recovers BART-Gen's own settings, and it then matches the ceiling", async () => {
  const engine = await openEngine();
  const pairs =
    "hand glove,cow calf,bird nest,car wheel,hot cold,knife cut,dog animal,fire smoke,book author,fish water,bread flour,doctor hospital"
      .split(",")
      .map((pair) => pair.split(" "));
  const questions = pairs.flatMap((pair, at) =>
    [1, 5].map((step) => [
      ...pair,
      ...(pairs[(at + step) % 12] ?? []),
      ...[6, 7, 8, 9].map((far) => pairs[(at + far) % 12]?.[1] ?? ""),
    ]),
  );
  const truth = engineScorer(engine, "bart-gen", { sigma2: 500, power: 2 });
  // σ² moves the scores little, so these people come in their exact proportions.
  const items = await simulated(truth, questions, (shares) =>
    shares.map((share) => Math.round(10_000 * share)),
  );
  const models = (["bart-gen", "nearest"] as const).map((model) =>
    engineScorer(engine, model, defaultSettings),
  );
  const { parameters, table } = await fitModels(items, models, fitRule);
  expect(parameters[0]).toMatchObject({ sigma2: 500, power: 2, ...recovered });
  expect(parameters[1]).not.toHaveProperty("sigma2");
  const [own = 0, nearest = 0, people = 0, guessing = 0] = table.rows.map(
    ({ values }) => values.logLikelihood?.value ?? Number.NaN,
  );
  expect(own).toBeCloseTo(people, 2);
  expect([own > nearest, nearest > guessing, guessing]).toEqual([
    true,
    true,
    expect.closeTo(-Math.log(5)),
  ]);
});

test("an item is scored by a fit that has not seen it", async () => {
  const eager: Scorer = {
    ...scoring([]),
    utilities: async (_, words, _offered, settings = [{}]) =>
      settings.map(() => Float64Array.from(words, (word) => Number(word === "x"))),
  };
  const t =
    "a,b,c,options,response,count\na,b,c,x|y,x,9\na,b,c,x|y,y,1\na,b,e,x|y,x,6\na,b,e,x|y,y,4";
  const { table } = await fitModels((await summaryOf({ t })).items, [eager], fitRule);
  const crossed =
    (0.9 * Math.log(0.6) + 0.1 * Math.log(0.4) + 0.6 * Math.log(0.9) + 0.4 * Math.log(0.1)) / 2;
  expect(table.rows[0]?.values.logLikelihood?.value).toBeCloseTo(crossed, 3);
});
