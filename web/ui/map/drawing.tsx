// What both diagrams are drawn with.

import type { ComponentChildren } from "preact";
import { leastQuality, type Mapping, type Match } from "../../engine/mapping/types.ts";
import { percent } from "../complete/models.ts";

const letterWidth = 0.56;
const leading = 1.15;

/** Lines that fit the width. No letter is left out: a word that is too long is broken. */
export function wrap(text: string, width: number, size: number): string[] {
  const most = Math.max(4, Math.floor((width - 8) / (letterWidth * size)));
  const lines: string[] = [];
  for (const piece of text.match(new RegExp(`[^ ]{1,${most}}`, "gu")) ?? []) {
    const last = lines.at(-1);
    if (last && last.length + piece.length < most) lines[lines.length - 1] = `${last} ${piece}`;
    else lines.push(piece);
  }
  return lines;
}

export const boxHeight = (lines: string[], size: number): number =>
  size * (1 + leading * Math.max(1, lines.length));

interface BoxProps {
  /** Its left edge and its middle. */
  x: number;
  y: number;
  width: number;
  text: string;
  size: number;
  look: string;
  round?: boolean;
}

export function Box({ x, y, width, text, size, look, round }: BoxProps) {
  const lines = wrap(text, width, size);
  const height = boxHeight(lines, size);
  return (
    <g class={`map-box ${look}`}>
      <rect x={x} y={y - height / 2} width={width} height={height} rx={round ? 14 : 6} />
      {lines.map((line, at) => (
        <text
          key={at}
          x={x + width / 2}
          y={y + (at - (lines.length - 1) / 2) * leading * size}
          font-size={size}
        >
          {line}
        </text>
      ))}
    </g>
  );
}

export const matchClass = ({ quality }: Mapping, { pinned }: Match): string =>
  quality < leastQuality && !pinned ? "map-match doubtful" : "map-match";

export const MatchLabel = ({ match, x, y }: { match: Match; x: number; y: number }) => (
  <text class="map-label strong map-number" x={x} y={y}>
    {match.pinned ? "pinned" : percent(match.confidence ?? 0)}
  </text>
);

const summaryOf = ({ matches }: Mapping): string =>
  `Maps ${matches.map(({ source, target }) => `${source} to ${target ?? "nothing"}`).join(", ")}`;

interface PictureProps {
  mapping: Mapping;
  width: number;
  height: number;
  children: ComponentChildren;
}

export function MapPicture({ mapping, width, height, children }: PictureProps) {
  return (
    <svg
      class="map-diagram"
      role="img"
      aria-label={summaryOf(mapping)}
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
    >
      {children}
    </svg>
  );
}
