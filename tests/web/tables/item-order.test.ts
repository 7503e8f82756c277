import { expect, test } from "vitest";
import { openEngine } from "../../../web/cli/engine.ts";
import { type Doubt, ordering } from "../../../web/predictions/item-order.ts";
import { readItems } from "../../../web/tables/items.ts";

const engine = openEngine();

async function read(text: string, turn: boolean) {
  const asked: string[] = [];
  async function ask(doubts: Doubt[]) {
    asked.push(...doubts.map(({ row, turned }) => `${row.line} ${turned}`));
    return turn ? doubts : [];
  }
  const rows = await readItems(text, { prepare: ordering(() => engine, ask) });
  return { asked, items: rows.map((row) => ("item" in row ? row.item : row.error)) };
}

const typeOfRobin = { prompt: { cue: "robin", missing: "first" } };

test("only a row that fits clearly better the other way round is asked about", async () => {
  const rows = [
    "is a type of,robin,,bird",
    "is a type of,,oak,tree",
    "1a,zzqx,,bird",
    "nosuch,a,,b",
  ];
  const text = ["relation,first,second,answer", ...rows].join("\n");
  const turned = await read(text, true);
  expect(turned.asked).toEqual(["2 robin is a type of bird"]);
  expect(turned.items[0]).toMatchObject(typeOfRobin);
  expect((await read(text, false)).items[0]).toMatchObject({ prompt: { missing: "second" } });
});

test("subject, relation and object are taken as they read, in an own sentence too", async () => {
  const text = "subject,relation,object,sentence\nrobin,is a type of,,{Subject}s are {object}s";
  expect(await read(text, true)).toMatchObject({
    asked: [],
    items: [{ ...typeOfRobin, extra: { sentence: "{Second}s are {first}s" } }],
  });
});
