// A small study with simulated runs, to try the page with. No person gave these answers.

import { seeded, shuffled } from "../../statistics/random.ts";
import { type Run, runFormat, type Trial, writeRuns } from "../../study/run.ts";
import { parseStudy, type StudyItem, studyFormat, writeStudy } from "../../study/study.ts";
import { responseKey } from "../../text/normalise.ts";

/** Category, relation, sentence, and answers for X and for Y: the expected one first. */
const statements = [
  [
    "Class inclusion",
    "1a",
    "Y is a type of X.",
    "bird,animal,birds,songbird",
    "robin,eagle,sparrow,robin,parrot,sparow",
  ],
  [
    "Class inclusion",
    "1a",
    "Y is a type of X.",
    "tool,tools,weapon",
    "hammer,wrench,saw,drill,screwdriver,hamer",
  ],
  [
    "Class inclusion",
    "1c",
    "Y is an item of X.",
    "furniture,furnature,seating",
    "chair,table,sofa,couch,bed,a chair",
  ],
  [
    "Part and whole",
    "2g",
    "X is made of Y.",
    "bread,cake,dough,pasta,pastry",
    "flour,wheat,dough,flower",
  ],
  [
    "Part and whole",
    "2a",
    "Y is a part of X.",
    "hand,body,hands",
    "finger,thumb,palm,fingers,nail",
  ],
  [
    "Part and whole",
    "2b",
    "Y is a member of X.",
    "army,military,platoon,squad",
    "soldier,solider,general,private",
  ],
  [
    "Cause and purpose",
    "8a",
    "X causes Y.",
    "virus,germs,bacteria,infection,stress",
    "illness,disease,sickness,infection",
  ],
  [
    "Cause and purpose",
    "8g",
    "X is used to Y.",
    "knife,scissors,saw,knives",
    "cut,slice,stab,chop",
  ],
  [
    "Cause and purpose",
    "8h",
    "X prevents Y.",
    "sunscreen,shade,sun screen,lotion",
    "sunburn,burns,cancer,sunburns",
  ],
] as const;

interface Problem {
  item: StudyItem;
  /** Each is given a little less often than the one before. */
  answers: string[];
}

const problems: Problem[] = statements.flatMap(([category, relation, sentence, ...lists]) => {
  const [xs = [], ys = []] = lists.map((list) => list.split(","));
  return (["first", "second"] as const).map((missing) => {
    const [answers, [cue = ""]] = missing === "first" ? [xs, ys] : [ys, xs];
    const [x, y] = missing === "first" ? ["___", cue] : [cue, "___"];
    const item: StudyItem = {
      kind: "typed",
      prompt: { kind: "relation", relation, cue, missing },
      sentence: sentence.replace("X", x).replace("Y", y),
      role: "test",
      options: [],
      answers: answers.slice(0, 1),
      statement: `${xs[0]}:${ys[0]}`,
      category,
      extra: {},
    };
    return { item, answers };
  });
});

function simulatedTrial({ item, answers }: Problem, random: () => number): Trial {
  // Problems with more possible answers get less agreement.
  const stay = 2.4 / answers.length;
  const raw = answers.find(() => random() < stay) ?? answers[1] ?? "";
  const firstKeyMs = Math.round(900 + 2500 * random());
  return {
    kind: "typed",
    role: "test",
    prompt: item.prompt,
    text: item.sentence ?? "",
    raw,
    normalised: responseKey(raw),
    firstKeyMs,
    submitMs: firstKeyMs + 250 * raw.length,
    pastes: Number(random() < 0.005),
    focusLosses: Number(random() < 0.01),
  };
}

/** Each run answers one problem of each statement. */
export function simulatedRuns(count: number): Run[] {
  const random = seeded(1);
  return Array.from({ length: count }, (_, at) => {
    const list = at % 2;
    const own = problems.filter((_, index) => (index + Math.floor(index / 2)) % 2 === list);
    const trials = shuffled(own, random).map((problem) => simulatedTrial(problem, random));
    const finished = at % 23 !== 7;
    return {
      ...runFormat,
      id: `simulated-${at + 1}`,
      study: "example",
      participant: `S${at + 1}`,
      list: list + 1,
      assignedBy: "rotation",
      status: finished ? "finished" : "unfinished",
      simulated: true,
      startedAt: new Date(60_000 * at).toISOString(),
      resumes: [],
      trials: finished ? trials : trials.slice(0, 3),
      demographics: [],
      attentive: finished ? at % 29 !== 12 : undefined,
    };
  });
}

export function exampleFiles(participants = 60): [name: string, text: string][] {
  const items = problems.map(({ item }) => item);
  const study = parseStudy({ ...studyFormat, id: "example", title: "Simulated example", items });
  return [
    ["example-study.json", writeStudy(study)],
    ["simulated-responses.json", writeRuns(simulatedRuns(participants))],
  ];
}
