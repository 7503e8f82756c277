import { type Point, placeLabels, type Spot } from "../../charts/labels.ts";
import { colours } from "./Chart.tsx";

export interface Dot extends Spot {
  colour: string;
  /** Larger, with a bold label. */
  strong?: boolean;
  hollow?: boolean;
}

interface Props {
  dots: Dot[];
  width: number;
  height: number;
  fontSize: number;
  /** Further points that labels keep clear of. */
  avoid?: Point[];
}

/** Labelled dots, for the inside of a Canvas. Earlier dots get the better places for labels. */
export function Scatter({ dots, ...room }: Props) {
  const labels = placeLabels(dots, room).flatMap((label, at) =>
    label ? { ...label, ...(dots[at] as Dot) } : [],
  );
  const leads = labels.map(({ x, y, lead }) => `M${x},${y}L${lead.x},${lead.y}`);
  return (
    <g text-anchor="middle" font-size={room.fontSize}>
      <path d={leads.join("")} stroke={colours.muted} stroke-width={0.6} />
      {dots.map(({ x, y, colour, strong, hollow }, at) => (
        <circle
          key={at}
          cx={x}
          cy={y}
          r={strong ? 5 : 3.5}
          fill={hollow ? "var(--surface)" : colour}
          stroke={colour}
          stroke-width={2}
        />
      ))}
      {labels.map(({ box, text, colour, strong }, at) => (
        <text
          key={at}
          x={box.x}
          y={box.y}
          dominant-baseline="central"
          fill={colour}
          font-weight={strong ? 600 : undefined}
          stroke="var(--surface)"
          stroke-width={3}
          paint-order="stroke"
        >
          {text}
        </text>
      ))}
    </g>
  );
}
