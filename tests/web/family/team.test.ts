import { expect, test } from "vitest";
import { nodeCore } from "../../../web/cli/files.ts";
import { Lab } from "../../../web/engine/family/lab.ts";
import { paperSettings } from "../../../web/engine/family/settings.ts";
import { sharesOf, Team } from "../../../web/family/team.ts";
import { shipped } from "./support.ts";

test("ten runs give the same numbers on any number of workers", async () => {
  const [core, world] = [await nodeCore(), await shipped("3")];
  async function train(workers: number) {
    // The last moment takes the larger shares more slices than the smaller.
    const members = sharesOf(10, workers).map((share) => ({
      ...share,
      lab: new Lab(core, world, { ...paperSettings, seed: 1 + share.first }, share.count, [0, 300]),
    }));
    const team = new Team(members);
    const frames = [];
    while (frames.length < 2) frames.push(...[await team.advance()].filter(Boolean));
    const all = { frames, view: await team.view(1, 7, 2, 1), rows: await team.development(2) };
    for (const { lab } of members) lab.dispose();
    return all;
  }
  const alone = await train(1);
  expect(alone.frames.map(({ runs }) => runs.length)).toEqual([10, 10]);
  for (const workers of [3, 5]) expect(await train(workers)).toEqual(alone);
});
