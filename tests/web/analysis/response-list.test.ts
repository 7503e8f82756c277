import { group, range } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { PackedNumbers, PackedValues } from "../../../web/analysis/packed.ts";
import { ResponseList } from "../../../web/analysis/response-list.ts";

test("packed lists give back what they were given, across chunks and at every width", () => {
  const number = fc.oneof(
    fc.nat(300),
    fc.integer(),
    fc.double({ noNaN: true }),
    fc.constant(undefined),
  );
  const stretches = fc.array(
    fc.tuple(fc.array(number, { minLength: 1, maxLength: 3 }), fc.nat(9000)),
    { maxLength: 4 },
  );
  fc.assert(
    fc.property(stretches, (all) => {
      // Adding 0 makes −0 plain 0, which the lists need not tell apart.
      const given = all.flatMap(([cycle, length]) =>
        range(length).map((at) =>
          cycle[at % cycle.length] === undefined ? undefined : cycle[at % cycle.length] + 0,
        ),
      );
      return [new PackedNumbers(), new PackedValues()].every((list) => {
        for (const value of given) list.push(value);
        return given.every((value, at) => list.at(at) === value);
      });
    }),
    {
      seed: 1,
      numRuns: 60,
      examples: [
        [
          [
            [[0, 255], 4096],
            [[0, 256], 4096],
            [[-1, 65535], 4096],
          ],
        ],
      ],
    },
  );
});

test("its parts are those of a plain array", () => {
  const given = range(10_000).map((at) => ({
    ...{ item: at % 7, raw: `w${at % 300}`, normalised: "w", count: 1 },
    ...{ run: `p${at >> 5}`, rt: at % 3 ? at / 8 : undefined },
  }));
  const isTimed = ({ rt }) => rt !== undefined;
  const list = ResponseList.from(given).filter(isTimed);
  const [parts, expected] = [
    list.groupBy(({ item }) => item),
    group(given.filter(isTimed), ({ item }) => item),
  ];
  expect([list.items(), [...parts.keys()]]).toEqual([[...expected.keys()], [...expected.keys()]]);
  expect([...list.joining([...parts.values()])]).toEqual([...expected.values()].flat());
  expect(list.filter(() => false).length).toBe(0);
});
