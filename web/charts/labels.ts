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
/** In square pixels: about two letters. */
const mostCovered = 180;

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

/** The places for a label of this size around a spot, nearest first. */
function* placesAround(spot: Point, width: number, height: number) {
  for (const distance of distances) {
    for (const turn of turns) {
      const [dx, dy] = [Math.cos(turn), Math.sin(turn)];
      const lead = { x: spot.x + distance * dx, y: spot.y + distance * dy };
      const x = lead.x + (Math.round(dx) * width) / 2;
      const y = lead.y + (Math.round(dy) * height) / 2;
      yield { box: { x, y, width, height }, lead, distance };
    }
  }
}

const squareAt = ({ x, y }: Point, side: number): Box => ({ x, y, width: side, height: side });

/**
 * A label for each spot, or undefined where it could not be read. Earlier spots get the better
 * places.
 */
export function placeLabels(spots: Spot[], room: Room): (Label | undefined)[] {
  const { width, height, fontSize, avoid = [] } = room;
  const frame = { x: width / 2, y: height / 2, width, height };
  const taken = [...spots, ...avoid].map((point) => squareAt(point, 10));
  const boxes: Box[] = [];
  return spots.map((spot) => {
    const size = [spot.text.length * fontSize * 0.56 + 2, fontSize + 2] as const;
    let best: (Label & { line: Box[] }) | undefined;
    let least = mostCovered;
    for (const { box, lead, distance } of placesAround(spot, ...size)) {
      let cost = distance / 4 + 4 * (box.width * box.height - overlap(box, frame));
      // The lab labels up to 64 dots in each frame, so a place is dropped as soon as it has lost.
      for (let at = taken.length - 1; at >= 0 && cost < least; at--) {
        cost += overlap(box, taken[at] as Box);
      }
      if (cost >= least) continue;
      const line = dotsAlong(spot, lead).map((point) => squareAt(point, 3));
      for (const other of boxes) for (const dot of line) cost += overlap(dot, other);
      if (cost < least - 1e-6) [best, least] = [{ box, lead, line }, cost];
    }
    if (best) {
      taken.push(...best.line.slice(1), best.box);
      boxes.push(best.box);
    }
    return best;
  });
}
