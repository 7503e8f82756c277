// Simulated tables of responses, a row for each answer.

import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { groups, pairs } from "d3-array";
import { openEngine } from "../../../web/cli/engine.ts";
import { seeded, shuffled } from "../../../web/statistics/random.ts";
import { root } from "../../build/run.ts";

/** 500 analogies, each with the answers that people might give, the likeliest first. */
export async function simulatedItems(): Promise<{ words: string[]; answers: string[] }[]> {
  const random = seeded(1);
  const rows = readFileSync(join(root, "models", "sources", "pairs.csv"), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const analogies = groups(rows, ([relation]) => relation).flatMap(([, own]) => pairs(own));
  const distinct = new Map(analogies.map((each) => [`${each[0].slice(1)},${each[1][1]}`, each]));
  const engine = await openEngine();
  const items = [];
  for (const [[, a = "", b = ""], [, c = "", d = ""]] of shuffled(
    [...distinct.values()],
    random,
  ).slice(0, 500)) {
    const near = await engine.ask({ kind: "analogy", a, b, c }, { top: 20 });
    const others = shuffled(near.answers, random).map(({ text }) => text);
    // People do not always prefer the intended answer.
    const answers =
      random() < 0.8 ? [d, ...others] : [...others.slice(0, 2), d, ...others.slice(2)];
    items.push({ words: [a, b, c], answers });
  }
  engine.dispose();
  return items;
}

/** Everyone answers every item, one time in fifty with a slip, until `isFull` says so. */
export function writeResponses(
  path: string,
  items: Awaited<ReturnType<typeof simulatedItems>>,
  isFull: (people: number, bytes: number) => boolean,
  timed = false,
): void {
  const random = seeded(2);
  const file = openSync(path, "w");
  writeFileSync(file, `participant,a,b,c,response${timed ? ",rt" : ""}\n`);
  for (let [people, bytes] = [0, 0]; !isFull(people, bytes); people++) {
    const rows = items.map(({ words, answers }) => {
      let answer = answers[Math.floor(answers.length * random() ** 4)] ?? "";
      if (random() < 0.02) {
        const at = Math.floor(random() * answer.length);
        const letter = String.fromCharCode(97 + Math.floor(26 * random()));
        answer = answer.slice(0, at) + letter + answer.slice(at + 1);
      }
      return `p${people},${words},${answer}${timed ? `,${Math.round(1500 / random() ** 0.3)}` : ""}\n`;
    });
    const text = rows.join("");
    writeFileSync(file, text);
    bytes += Buffer.byteLength(text);
  }
  closeSync(file);
}
