import type { Family } from "./kinship.ts";

export interface Place {
  x: number;
  y: number;
  /** The width that a label here may take. */
  room: number;
}

export interface Panel {
  title: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

const gap = 10;
const narrowestCell = 50;
const comfortableCell = 64;
const leastRow = 98;
const mostRow = 150;
const headroom = 58;

/** Places families side by side as far as `width` allows, each generation centred in its panel. */
export function layOutTrees(families: Family[], width: number, rowHeight = leastRow) {
  const widest = Math.max(
    2,
    ...families.flatMap((each) => each.generations.map((row) => row.length)),
  );
  const fitting = Math.floor((width + gap) / (widest * comfortableCell + gap));
  const lines = Math.ceil(families.length / Math.max(1, fitting));
  const across = Math.ceil(families.length / lines);
  const panelWidth = (width + gap) / across - gap;
  const perRow = Math.max(1, Math.floor(panelWidth / narrowestCell + 0.5));

  const places = new Map<string, Place>();
  const panels: Panel[] = [];
  let top = 0;
  let bottom = 0;
  for (const [index, { title, generations }] of families.entries()) {
    if (index > 0 && index % across === 0) top = bottom + gap;
    const left = (index % across) * (panelWidth + gap);
    const rows = generations.flatMap((members) =>
      Array.from({ length: Math.ceil(members.length / perRow) }, (_, part) =>
        members.slice(part * perRow, (part + 1) * perRow),
      ),
    );
    for (const [line, row] of rows.entries()) {
      const room = Math.min(120, panelWidth / row.length);
      for (const [column, { name }] of row.entries()) {
        const x = left + panelWidth / 2 + (column - (row.length - 1) / 2) * room;
        places.set(name, { x, y: top + headroom + line * rowHeight, room });
      }
    }
    const height = headroom + (rows.length - 1) * rowHeight + 46;
    panels.push({ title, x: left, y: top, width: panelWidth, height });
    bottom = Math.max(bottom, top + height);
  }
  return { places, panels, height: bottom };
}

/** The same, with the generations further apart where `height` leaves room. */
export function stretchTrees(families: Family[], width: number, height: number) {
  const heightAt = (row: number) => layOutTrees(families, width, row).height;
  const share = (height - heightAt(leastRow)) / (heightAt(mostRow) - heightAt(leastRow) || 1);
  return layOutTrees(families, width, leastRow + Math.min(1, share) * (mostRow - leastRow));
}
