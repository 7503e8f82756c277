import type { PathPoint } from "../../engine/types.ts";
import type { Cell } from "../../items/write-table.ts";
import { Figure } from "../shared/Figure.tsx";
import { useWidth } from "../shared/width.ts";
import { dotsAlong, placeLabels } from "./labels.ts";

interface Props {
  points: PathPoint[];
  /** The selected answer. */
  answer: string;
  stamp: Record<string, Cell>;
}

const height = 302;
const margin = 34;

/** Maps the values' range onto the drawing's `size`, inside its margins. */
function scale(values: number[], size: number): (value: number) => number {
  const low = Math.min(...values);
  const span = Math.max(...values) - low;
  return (value) => (span > 0 ? margin + ((value - low) / span) * (size - 2 * margin) : size / 2);
}

/** The move from the cue to BART-Gen's predicted point, among the answers. */
export function PathChart({ points, answer, stamp }: Props) {
  const [box, width] = useWidth();
  const across = scale(
    points.map(({ x }) => x),
    width,
  );
  const down = scale(
    points.map(({ y }) => -y),
    height,
  );
  const spots = points.map(({ kind, text, x, y }) => ({
    kind: kind === "word" && text === answer ? "answer" : kind,
    text: kind === "prediction" ? "prediction" : text,
    x: across(x),
    y: down(-y),
  }));
  const [cue, prediction, chosen] = ["cue", "prediction", "answer"].map((kind) =>
    spots.find((spot) => spot.kind === kind),
  );
  if (!cue || !prediction) return <div ref={box} />;
  const lines = [...dotsAlong(cue, prediction), ...(chosen ? dotsAlong(prediction, chosen) : [])];
  const labels = placeLabels(spots, lines, width, height);

  return (
    <Figure
      title="Path to the answer"
      file="path"
      stamp={stamp}
      data={() => ({
        columns: ["point", "text", "x", "y", "cosine with the prediction"],
        rows: points.map(({ kind, text, x, y, cosine }) => [kind, text, x, y, cosine]),
      })}
    >
      <div ref={box}>
        <svg
          class="complete-chart"
          role="img"
          aria-label={`The move from ${cue.text} to BART-Gen's prediction, and the answers around it`}
          viewBox={`0 0 ${width} ${height}`}
        >
          {chosen && (
            <path class="link" d={`M${prediction.x} ${prediction.y}L${chosen.x} ${chosen.y}`} />
          )}
          <path class="move" d={`M${cue.x} ${cue.y}H${prediction.x - 10}m-8-5 8 5-8 5`} />
          {spots.map(({ kind, text, x, y }, index) => {
            const label = labels[index];
            return (
              <g key={kind + text} class={kind}>
                <path class="lead" d={`M${x} ${y}L${label?.lead.x} ${label?.lead.y}`} />
                <circle cx={x} cy={y} r={kind === "word" ? 4 : 6} />
                <text x={label?.x} y={label?.y} text-anchor="middle" dominant-baseline="central">
                  {text}
                </text>
              </g>
            );
          })}
        </svg>
      </div>
      <p class="muted">
        BART-Gen moves from the cue to the point that best fits the relation. The words' vectors are
        flattened onto two axes, so distances are approximate.
      </p>
    </Figure>
  );
}
