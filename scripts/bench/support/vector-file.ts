// A stand-in for the Google News file: random vectors under made-up words and phrases, with the
// bundled relations' words among them.

import { closeSync, openSync, writeSync } from "node:fs";
import { sourcesFolder } from "../../../web/cli/data-folder.ts";
import { loadRelations } from "../../../web/datasets/training.ts";
import { seeded } from "../../../web/statistics/random.ts";

const dimensions = 300;
/** Of Google News's 3,000,000 entries, 929,022 are not phrases. */
const singleWords = (rows: number): number => Math.ceil((rows * 929_022) / 3_000_000);

export async function writeVectorFile(path: string, rows: number): Promise<void> {
  const random = seeded(1);
  const relations = await loadRelations(undefined, sourcesFolder);
  const real = new Set(relations.flatMap(({ pairs }) => pairs.flat()));
  const words = [...real].filter((word) => !word.includes(" "));
  // Each row is another window on one long list of numbers.
  const numbers = Float32Array.from({ length: rows + dimensions }, () => (random() - 0.5) / 2);
  const texts = path.includes(".bin") ? undefined : Array.from(numbers, (x) => x.toFixed(6));
  const madeUp = () => random().toString(36).slice(2, 6).toUpperCase();

  const file = openSync(path, "w");
  let pending = [Buffer.from(`${rows} ${dimensions}\n`)];
  for (let row = 0; row < rows; row++) {
    const place = singleWords(row);
    const name = `${madeUp()}x${row.toString(36)}`;
    const word = singleWords(row + 1) > place ? (words[place] ?? name) : `${name}_${madeUp()}`;
    pending.push(
      Buffer.from(`${word} `),
      texts
        ? Buffer.from(`${texts.slice(row, row + dimensions).join(" ")}\n`)
        : Buffer.from(numbers.buffer, 4 * row, 4 * dimensions),
    );
    if (pending.length < 10_000 && row < rows - 1) continue;
    writeSync(file, Buffer.concat(pending));
    pending = [];
  }
  closeSync(file);
}
