import fc from "fast-check";
import { expect, test } from "vitest";
import { placeLabels } from "../../../web/charts/labels.ts";
import { fitLabel } from "../../../web/charts/markup.ts";

test("a few labels on one spot neither overlap nor leave the chart", () => {
  const inside = fc.integer({ min: 34, max: 266 });
  fc.assert(
    fc.property(fc.record({ x: inside, y: inside }), (spot) => {
      const spots = ["bird", "finch", "thrush"].map((text) => ({ ...spot, text }));
      const room = { width: 300, height: 300, fontSize: 13.5 };
      const boxes = placeLabels(spots, room).flatMap((label) => label?.box ?? []);
      expect(boxes).toHaveLength(3);
      for (const p of boxes) {
        expect(Math.abs(p.x - 150) + p.width / 2).toBeLessThan(152);
        expect(Math.abs(p.y - 150) + p.height / 2).toBeLessThan(152);
        for (const q of boxes.filter((other) => other !== p)) {
          const across = Math.abs(p.x - q.x) - (p.width + q.width) / 2;
          const down = Math.abs(p.y - q.y) - (p.height + q.height) / 2;
          expect(Math.max(across, down)).toBeGreaterThan(-2);
        }
      }
    }),
  );
});

test("a crowd gets only the labels that there is room for", () => {
  const spots = Array.from({ length: 64 }, () => ({ x: 150, y: 150, text: "Solid daughter" }));
  const placed = placeLabels(spots, { width: 300, height: 300, fontSize: 12 }).filter(Boolean);
  expect(placed.length).toBeGreaterThan(9);
  expect(placed.length).toBeLessThan(30);
});

test("a label is cut between characters, so that a saved SVG stays well formed", () => {
  expect(fitLabel("🐕🐕🐕🐕🐕🐕", 26)).toBe("🐕🐕🐕…");
});
