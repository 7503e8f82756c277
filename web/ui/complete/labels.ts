// Places the labels of a scatter plot so that they cover each other and the dots as little as can be.

export interface Spot {
  x: number;
  y: number;
  text: string;
}

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const letterWidth = 7.6;
const lineHeight = 15;
const turns = [0, 4, 6, 2, 7, 1, 5, 3].map((eighth) => (eighth * Math.PI) / 4);
const distances = [9, 22, 38, 56];

const around = (x: number, y: number, width: number, height: number): Box => ({
  left: x - width / 2,
  right: x + width / 2,
  top: y - height / 2,
  bottom: y + height / 2,
});

function overlap(p: Box, q: Box): number {
  const across = Math.min(p.right, q.right) - Math.max(p.left, q.left);
  const down = Math.min(p.bottom, q.bottom) - Math.max(p.top, q.top);
  return Math.max(across, 0) * Math.max(down, 0);
}

/** Points close enough together to stand for the line between two spots. */
export function dotsAlong(from: Spot, to: Spot): Omit<Spot, "text">[] {
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 12);
  return Array.from({ length: count }, (_, step) => ({
    x: from.x + ((to.x - from.x) * step) / count,
    y: from.y + ((to.y - from.y) * step) / count,
  }));
}

/**
 * For each spot, its label's centre and the end of a line that leads to the label. Earlier spots
 * get the better places. `avoid` holds further points to keep clear.
 */
export function placeLabels(
  spots: Spot[],
  avoid: Omit<Spot, "text">[],
  width: number,
  height: number,
) {
  const frame = around(width / 2, height / 2, width, height);
  const taken = [...spots, ...avoid].map(({ x, y }) => around(x, y, 10, 10));
  return spots.map((spot) => {
    const length = spot.text.length * letterWidth + 2;
    const places = distances.flatMap((distance) =>
      turns.map((turn) => {
        const [dx, dy] = [Math.cos(turn), Math.sin(turn)];
        const lead = { x: spot.x + distance * dx, y: spot.y + distance * dy };
        const x = lead.x + (Math.round(dx) * length) / 2;
        const y = lead.y + (Math.round(dy) * lineHeight) / 2;
        const box = around(x, y, length, lineHeight);
        const outside = length * lineHeight - overlap(box, frame);
        const covered = taken.reduce((sum, other) => sum + overlap(box, other), 0);
        return { x, y, lead, box, cost: 4 * outside + covered + distance / 4 };
      }),
    );
    const best = places.reduce((p, q) => (q.cost < p.cost - 1e-6 ? q : p));
    taken.push(best.box);
    return best;
  });
}
