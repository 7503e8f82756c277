import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openEngine } from "../../../web/cli/engine.ts";
import { Engine } from "../../../web/engine/engine.ts";
import { RelataError } from "../../../web/engine/errors.ts";
import { exactText, factText, renamed } from "../../../web/engine/mapping/fact-text.ts";
import { readFacts } from "../../../web/engine/mapping/facts.ts";
import { mappingRecord } from "../../../web/engine/mapping/records.ts";
import type { Fact } from "../../../web/engine/mapping/types.ts";
import { isomorphicSystems } from "../../../web/reproduce/isomorphic-systems.ts";
import { readWorld } from "../../../web/tables/world.ts";
import { wrap } from "../../../web/ui/map/drawing.tsx";
import { atom, clotting, crossed, heat, plumbing, tumour } from "../../../web/ui/map/examples.ts";
import { afterLesson, stops } from "../../../web/ui/map/lesson-stops.ts";
import { problemOf, readState } from "../../../web/ui/map/state.ts";
import { mapUrlOf } from "../../../web/ui/map/world-url.ts";

const engine = await openEngine();
const read = async (stated, listed = []) =>
  (await readFacts(engine.store, engine.vocabulary, stated, listed, "source")).readings.flatMap(
    ({ facts }) => facts,
  );
const map = async (source, target, options = {}) => {
  const record = mappingRecord(await engine.map({ facts: { source, target } }, options));
  return { ...record, inferred: record.inferences.map(({ fact }) => factText(fact)) };
};
const mapExample = (example, options = {}, by = engine) =>
  by.map(problemOf({ ...example, pins: [] }), options);

test.each([
  ["The sun attracts the planet.", "sun | attracts | planet"],
  ["hive is warm", "hive | is warm"],
  ["ice melts", "ice | melts"],
  ["wheel is part of car", "wheel | is part of | car"],
  ["polar bears eat young seals", "polar bears | eat | young seals"],
  ["heavy rain causes flash floods", "heavy rain | causes | flash floods"],
  ["the king of Spain does not trust his cook", "king of Spain | does not trust | cook"],
  ["teacher gives book to pupil", "teacher | gives … to | book | pupil"],
  ["water flows from tank to basin", "water | flows from … to | tank | basin"],
  ["zorb blicks quent", "zorb | blicks | quent"],
  ['"fear of flying" stops travel', "fear of flying | stops | travel"],
  [
    "planet orbits sun because sun attracts planet",
    "(sun | attracts | planet) | causes | (planet | orbits | sun)",
  ],
  ["Because ice melts, sea rises", "(ice | melts) | causes | (sea | rises)"],
  ["ice melts, so sea rises", "(ice | melts) | causes | (sea | rises)"],
  ["if ice melts then sea rises", "(ice | melts) | implies | (sea | rises)"],
  [
    "dog guards house prevents thief enters house",
    "(dog | guards | house) | prevents | (thief | enters | house)",
  ],
  ["fox believes that crow has cheese", "fox | believes | (crow | has | cheese)"],
  ["heat causes (ice melts)", "heat | causes | (ice | melts)"],
  ["cat eats fish and dog eats meat", "cat | eats | fish; dog | eats | meat"],
  ["1. Each planet orbits the sun", "planet | orbits | sun"],
  ["# The solar system", ""],
  ["The ice melts. The sea rises.", "ice | melts; sea | rises"],
  ["Dr. Smith treats the patient.", "Dr Smith | treats | patient"],
  ["The sun and the moon pull the sea.", "sun | pull | sea; moon | pull | sea"],
  [
    "Wolves hunt deer, elk and moose.",
    "Wolves | hunt | deer; Wolves | hunt | elk; Wolves | hunt | moose",
  ],
  ["The sun and the planet attract each other.", "sun | attract | planet; planet | attract | sun"],
  ["The moon lies between the sun and the earth.", "moon | lies between … and | sun | earth"],
  ["The heart pumps blood and feeds the body.", "heart | pumps | blood; heart | feeds | body"],
  ["The pump pushes water, but the valve blocks it.", /could be "pump" or "water"/],
  ["It attracts the planet.", /stands for nothing/],
  ["The nucleus, which is heavy, attracts the electron.", /Give that its own line/],
  [
    "The sun attracts the planet, which orbits it.",
    "sun | attracts | planet; planet | orbits | sun",
  ],
  [
    "The planet orbits the sun because it is pulled by the sun.",
    "(planet | is pulled by | sun) | causes | (planet | orbits | sun)",
  ],
  ["If the army attacks, the mines explode.", "(army | attacks) | implies | (mines | explode)"],
  ["When the ice melts, the sea rises.", "(sea | rises) | when | (ice | melts)"],
  ["The sea rises because of the melting ice.", "melting ice | causes | (sea | rises)"],
  ["The ice melts, which causes the sea to rise.", "(ice | melts) | causes | (sea | rise)"],
  ["Rain makes the grass grow.", "Rain | makes | (grass | grow)"],
  ["The dog keeps the thief from entering the house.", "dog | keeps | (thief | entering | house)"],
  ["The doctor wants to destroy the tumour.", "doctor | wants to destroy | tumour"],
  ["The doctor uses rays to destroy the tumour.", "doctor | uses … to destroy | rays | tumour"],
  ["The fortress has been captured by the army.", "fortress | has been captured by | army"],
  ["The teacher gives the pupil a book.", "teacher | gives … to | book | pupil"],
  ["The dam holds back the river.", "dam | holds back | river"],
  ["The sun attracts the planet strongly.", "sun | strongly attracts | planet"],
  ["The sun has more mass than the planet.", "sun | has more mass than | planet"],
  [
    "The pressure in the tank is greater than the pressure in the vial.",
    "pressure in the tank | is greater than | pressure in the vial",
  ],
  ["There is a mine on the road.", "mine | is on | road"],
  [
    "cause(attracts(sun, planet), orbits(planet, sun))",
    "(sun | attracts | planet) | cause | (planet | orbits | sun)",
  ],
  [`x pulls ${"a1 and a2 and a3 and a4 to ".repeat(30)}y`, /limit of 200 facts/],
])("reads %s", async (sentence, expected) => {
  if (expected instanceof RegExp) await expect(read([sentence])).rejects.toThrow(expected);
  else expect((await read([sentence])).map(exactText).join("; ")).toBe(expected);
});

test("a name is one concept with or without its article, and in sentences in either number", async () => {
  const stated = [
    "The sun pulls the planet",
    "Planets orbit the sun",
    ["the sun", "heats", "planets"],
  ];
  expect((await read(stated)).map(factText)).toEqual([
    "sun pulls planet",
    "planet orbit sun",
    "sun heats planets",
  ]);
});

test.each(["sea rises because #1 and #2", "#1 and #2 cause sea rises", "If #1 and #2, sea rises"])(
  "%s has two causes",
  async (line) => {
    const facts = (await read(["ice melts", "rain falls", line])).slice(2);
    expect(facts.map(([cause, , effect]) => [cause[0], effect[0]])).toEqual([
      ["ice", "sea"],
      ["rain", "sea"],
    ]);
  },
);

test("a listed name is kept whole, and spelt as it is listed", async () => {
  expect(await read(["power lines feed hole in wall"], ["Power lines", "hole in wall"])).toEqual([
    ["Power lines", "feed", "hole in wall"],
  ]);
});

test("the form with bars reads back as the same fact", async () => {
  const name = fc.stringMatching(/^[a-z#1|()"\\.,é]{1,5}( [a-z|"]{1,4})?$/);
  const flat = fc
    .tuple(name, name, fc.array(name, { maxLength: 3 }))
    .map(([a, r, rest]) => [a, r, ...rest]);
  await fc.assert(
    fc.asyncProperty(fc.oneof(flat, fc.tuple(name, name, flat)), async (fact) => {
      expect(await read([exactText(fact as Fact)])).toEqual([fact]);
    }),
  );
});

test("any line is read, or refused by its number", async () => {
  const pieces =
    'sun is the not does because , so and if then that to of ( ) | " #1 #2 causes pulls . zq which it of due makes from'.split(
      " ",
    );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 10 }), async (words) => {
      await read(["ice melts", words.join(" ")]).catch((error) => {
        expect(error).toBeInstanceOf(RelataError);
        expect(error.message).toMatch(/^Line 2 of the source /);
      });
    }),
    { numRuns: 400 },
  );
});

const loop = ["a", "causes"];
loop.push(loop);
const many = (count, fact) => Array.from({ length: count }, (_, at) => fact(at));

test.each([
  [["ice melts", "", "sun"], "Line 3 of the source needs a subject and a verb"],
  [["ice melts because sun"], 'Line 1 of the source needs a whole fact on each side of "because"'],
  [
    ["ice melts", "#1 causes #3", "#2 causes #1"],
    "Line 3 of the source closes a cycle of facts: #2 → #3 → #2",
  ],
  [["ice melts because ice melts"], "Line 1 of the source relates a fact to itself"],
  [["ice melts because #7"], "Line 1 of the source refers to #7, which holds no fact"],
  [[["a", "r"], loop], "Fact 2 of the source is part of itself"],
  [[["a", "r", 3]], "Fact 1 of the source has a part that is not text"],
  [[{ subject: "#9", relation: "r", line: 9 }], "Row 9 of the source closes a cycle"],
  [many(41, (at) => [`zq${at}`, "r"]), "Fact 41 of the source is past the limit of 40 concepts"],
  [many(201, (at) => ["a", `r${at}`]), "Fact 201 of the source is past the limit of 200 facts"],
  ["ice melts", "The source's facts must be a list"],
])("refuses bad facts %#", async (source, message) => {
  await expect(map(source, [["a", "r"]])).rejects.toThrow(message);
});

test("isomorphic systems with made-up names are mapped exactly", async () => {
  for (let seed = 1; seed <= 36; seed++) {
    const { source, target } = isomorphicSystems(
      5 * (1 + (seed % 4)),
      20 * (1 + (seed % 3)),
      seed,
    ).facts;
    const { mapping, inferences, quality } = await map(source, target);
    const images = source.map((fact) => factText(renamed(fact, (name) => mapping[name])));
    expect(images.sort(), `seed ${seed}`).toEqual(target.map(factText).sort());
    expect([inferences, quality > 0.99]).toEqual([[], true]);
  }
});

test("the order of the facts changes nothing", async () => {
  const { source, target } = isomorphicSystems(12, 14, 1).facts;
  const { mapping, confidence } = await map(source, target.slice(3));
  expect(await map(source.toReversed(), target.slice(3).toReversed())).toMatchObject({
    mapping,
    confidence,
  });
});

test("relations match by meaning, in either voice", async () => {
  const source = ["zqa attracts zqb", "zqc eats zqd"];
  const { mapping } = await map(source, ["qza devours qzb", "qzc is pulled by qzd"]);
  expect(mapping).toEqual({ zqa: "qzd", zqb: "qzc", zqc: "qza", zqd: "qzb" });
});

test.each([
  ["zqa pulls zqb", "qzb has been pulled by qza"],
  ["zqa pulls zqb", "qzb is being pulled by qza"],
  ["zqa pulls zqb", "qzb is strongly pulled by qza"],
  ["zqa gives zqb to zqc", "qzb was given to qzc by qza"],
  ["zqa gives zqb to zqc", "qzb was given by qza to qzc"],
])("%s has the roles of %s", async (active, passive) => {
  expect((await map([active], [passive])).mapping).toMatchObject({ zqa: "qza", zqb: "qzb" });
});

test("what is denied, or only prevented, is not inferred", async () => {
  const source = [
    "(dog guards house) prevents (thief enters house)",
    "thief fears dog",
    "thief wants house",
  ];
  const { inferred } = await map(source, [
    "zqa guards zqb",
    "zqc does not fear zqa",
    "zqc wants zqb",
  ]);
  expect(inferred).toEqual(["(zqa guards zqb) prevents (zqc enters zqb)"]);
});

test("many composed names share one note", async () => {
  const { notes } = await map(["purple dog | chases | purple cat"], ["striped fox | chases | hen"]);
  expect(notes).toEqual([
    "These have no entry, so each was composed from its words: “purple cat”, “purple dog”, “striped fox”.",
  ]);
});

test("the lesson gives back the systems that it found", () => {
  const after = (query) => afterLesson(new URLSearchParams(query));
  const lesson = { sourceFacts: "dog chases cat", structure: "0", lesson: "1" };
  const gone = { sourceFacts: undefined, structure: undefined, lesson: undefined, back: undefined };
  expect(after({ ...lesson, back: "source=bee%2Chive" })).toStrictEqual({
    ...gone,
    source: "bee,hive",
  });
  expect(after({ ...lesson, back: "" })).toStrictEqual(gone);
  // A link straight into the lesson found nothing, so its example stays.
  expect(after(lesson)).toStrictEqual({ lesson: undefined, guess: undefined });
});

test("concepts whose facts match nothing stay without a partner", async () => {
  const found = await map(
    ["dog chases cat", "lamp glows"],
    ["fox hunts hare", "fox gives coat to hare"],
  );
  expect([found.mapping, found.unmatched]).toEqual([
    { dog: "fox", cat: "hare", lamp: null },
    ["coat"],
  ]);
});

test("listed concepts are mapped beside the facts", async () => {
  const { matches } = await engine.map({
    source: ["sun", "planet", "gravity"],
    target: ["electromagnetism", "electron", "nucleus"],
    facts: { source: ["planet orbits sun"], target: ["electron circles nucleus"] },
  });
  expect(matches.map(({ target }) => target)).toEqual(["nucleus", "electron", "electromagnetism"]);
});

test.each([
  [atom, { sun: "nucleus", planet: "electron" }, "electron orbits nucleus"],
  [heat, { water: "heat", pressure: "temperature" }, "heat flows from coffee to ice"],
  [
    tumour,
    { army: "rays", fortress: "tumour" },
    "doctor splits rays into something like small groups",
  ],
  [clotting, { wealth: "platelets" }, "platelets will attract platelets"],
])(
  "the worked example %# needs no pin, nor anything learned",
  async (example, partners, inference) => {
    for (const by of [engine, new Engine(await engine.store.unlearned())]) {
      const { mapping, inferences } = mappingRecord(await mapExample(example, {}, by));
      expect(mapping).toMatchObject(partners);
      expect(factText(inferences[0].fact)).toBe(inference);
    }
  },
);

test("a cross-mapping flips with the control, and has a schema", async () => {
  const [surface, structure] = [
    await mapExample(crossed, { structure: 0.1 }),
    await mapExample(crossed),
  ];
  expect([surface, structure].map(({ matches }) => matches[1].target)).toEqual(["cat", "mouse"]);
  expect(surface.quality).toBe(structure.quality);
  expect(factText(structure.schema[0].fact)).toBe("(A chases B) causes (B hides in C)");
});

test.each(stops)(
  "the lesson explains what happens: $title",
  async ({ example, structure, answerOf, outcome }) => {
    expect(answerOf(await mapExample(example, { structure }))).toBe(outcome);
  },
);

test.each(["1-basic", "3-son-as-owner", "4-inexact-match", "7-four-families"])(
  "the families of %s give the inference that the network learns",
  async (name) => {
    const url = mapUrlOf(await readWorld(readFileSync(`models/worlds/${name}.csv`)));
    const state = readState(new URLSearchParams(url.split("?")[1]), plumbing);
    const { inferences } = await engine.map(problemOf(state));
    expect(factText(inferences[0].fact)).toBe("Solid dog walked by Solid daughter");
  },
);

test("the diagram leaves out no letter of a name", () => {
  fc.assert(
    fc.property(fc.string({ maxLength: 60 }), fc.integer({ min: 30, max: 300 }), (text, width) => {
      expect(wrap(text, width, 12).join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
    }),
  );
});
