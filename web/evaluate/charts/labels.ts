// Places the labels of a scatter plot so that they cover each other and the dots as little as can be.

export interface Point {
  x: number;
  y: number;
}

export interface Spot extends Point {
  text: string;
}

interface Box extends Point {
  width: number;
  height: number;
}

export interface Label {
  /** Given by its centre. */
  box: Box;
  /** The end of a line that leads from the spot to the label. */
  lead: Point;
}

const turns = [0, 4, 6, 2, 7, 1, 5, 3].map((eighth) => (eighth * Math.PI) / 4);
const distances = [9, 22, 38, 56, 76];

function overlap(p: Box, q: Box): number {
  const across = Math.min(p.width, q.width, (p.width + q.width) / 2 - Math.abs(p.x - q.x));
  if (across <= 0) return 0;
  const down = Math.min(p.height, q.height, (p.height + q.height) / 2 - Math.abs(p.y - q.y));
  return across * Math.max(down, 0);
}

/** Points close enough together to stand for the line between two others. */
export function dotsAlong(from: Point, to: Point): Point[] {
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 12);
  return Array.from({ length: count }, (_, step) => ({
    x: from.x + ((to.x - from.x) * step) / count,
    y: from.y + ((to.y - from.y) * step) / count,
  }));
}

interface Room {
  width: number;
  height: number;
  fontSize: number;
  /** Further points to keep clear. */
  avoid?: Point[];
}

/** A label for each spot. Earlier spots get the better places. */
export function placeLabels(spots: Spot[], { width, height, fontSize, avoid = [] }: Room): Label[] {
  const square = ({ x, y }: Point, side: number): Box => ({ x, y, width: side, height: side });
  const frame = { x: width / 2, y: height / 2, width, height };
  const taken = [...spots, ...avoid].map((point) => square(point, 10));
  const labels: Label[] = [];
  for (const spot of spots) {
    const size = { width: spot.text.length * fontSize * 0.56 + 2, height: fontSize + 2 };
    let best: (Label & { line: Box[]; cost: number }) | undefined;
    for (const distance of distances) {
      // Cheaper than any farther place, so that an uncrowded plot costs little to label.
      if (best && best.cost <= distance / 4) break;
      for (const turn of turns) {
        const [dx, dy] = [Math.cos(turn), Math.sin(turn)];
        const lead = { x: spot.x + distance * dx, y: spot.y + distance * dy };
        const x = lead.x + (Math.round(dx) * size.width) / 2;
        const y = lead.y + (Math.round(dy) * size.height) / 2;
        const box = { x, y, ...size };
        const line = dotsAlong(spot, lead).map((point) => square(point, 3));
        let cost = distance / 4 + 4 * (size.width * size.height - overlap(box, frame));
        for (const other of taken) cost += overlap(box, other);
        for (const label of labels) for (const dot of line) cost += overlap(dot, label.box);
        if (!best || cost < best.cost - 1e-6) best = { box, lead, line, cost };
      }
    }
    const { box, lead, line } = best as NonNullable<typeof best>;
    taken.push(box, ...line.slice(1));
    labels.push({ box, lead });
  }
  return labels;
}
