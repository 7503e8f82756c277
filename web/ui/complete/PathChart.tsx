import { extent } from "d3-array";
import { scaleLinear } from "d3-scale";
import { dotsAlong } from "../../charts/labels.ts";
import type { PathPoint } from "../../engine/types.ts";
import type { Cell } from "../../tables/write.ts";
import { Canvas, colours, Measured, seriesColour } from "../shared/Chart.tsx";
import { Figure } from "../shared/Figure.tsx";
import { Scatter } from "../shared/Scatter.tsx";

interface Props {
  points: PathPoint[];
  /** The selected answer. */
  answer: string;
  stamp: Record<string, Cell>;
}

const height = 302;
const margin = 34;

function Drawing({ points, answer, width }: Omit<Props, "stamp"> & { width: number }) {
  const scale = (axis: "x" | "y", from: number, to: number) =>
    scaleLinear(extent(points, (point) => point[axis]) as [number, number], [from, to]);
  const [across, down] = [scale("x", margin, width - margin), scale("y", height - margin, margin)];
  const dots = points.map(({ kind, text, x, y }) => {
    const chosen = kind === "word" && text === answer;
    return {
      kind: chosen ? "answer" : kind,
      text: kind === "prediction" ? "prediction" : text,
      x: across(x),
      y: down(y),
      colour: chosen ? seriesColour(1) : kind === "word" ? colours.muted : seriesColour(0),
      strong: chosen || kind !== "word",
      hollow: kind === "prediction",
    };
  });
  const [cue, prediction, chosen] = ["cue", "prediction", "answer"].map((kind) =>
    dots.find((dot) => dot.kind === kind),
  );
  if (!cue || !prediction) return null;
  const avoid = [...dotsAlong(cue, prediction), ...(chosen ? dotsAlong(prediction, chosen) : [])];
  return (
    <Canvas
      {...{ width, height }}
      class="complete-chart"
      label={`The move from ${cue.text} to BART-Gen's prediction, and the answers around it`}
    >
      {chosen && (
        <path class="link" d={`M${prediction.x} ${prediction.y}L${chosen.x} ${chosen.y}`} />
      )}
      <path class="move" d={`M${cue.x} ${cue.y}H${prediction.x - 10}m-8-5 8 5-8 5`} />
      <Scatter {...{ dots, avoid, width, height }} fontSize={13.5} />
    </Canvas>
  );
}

/** The move from the cue to BART-Gen's predicted point, among the answers. */
export function PathChart({ points, answer, stamp }: Props) {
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
      <Measured>{(width) => <Drawing {...{ points, answer, width }} />}</Measured>
      <p class="muted">
        BART-Gen moves from the cue to the point that best fits the relation. The words' vectors are
        flattened onto two axes, so distances are approximate.
      </p>
    </Figure>
  );
}
