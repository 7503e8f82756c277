// Finding analogues, once the pack is loaded.

import { openEngine } from "../../web/cli/engine.ts";
import { bestOf, type Measurement } from "./measure.ts";
import { everydayQuestions, median } from "./support/questions.ts";

export default async function (): Promise<Measurement[]> {
  const engine = await openEngine();
  const pairs = (await everydayQuestions()).flatMap((each) =>
    each.kind === "analogy" ? each : [],
  );
  const rows: Measurement[] = [];
  for (const top of [10, 100]) {
    const times: number[] = [];
    for (const { a, b } of pairs.slice(0, 20)) {
      times.push(await bestOf(3, async () => void (await engine.analogues([a, b], { top }))));
    }
    rows.push({ what: `${top} analogues: median`, value: median(times), unit: "ms", atMost: 50 });
  }
  return rows;
}
