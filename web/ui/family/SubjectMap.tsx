import { group } from "d3-array";
import { Canvas, fitLabel, Measured } from "../shared/plot.tsx";
import { kinshipOf } from "./kinship.ts";
import type { Scene } from "./player.ts";
import { SceneFigure } from "./SceneFigure.tsx";
import { familyColour, runText } from "./scene.ts";

const pointsOf = ({ world, view }: Scene) =>
  world.subjects.map((name, index) => ({
    name,
    x: view.map[2 * index] as number,
    y: view.map[2 * index + 1] as number,
  }));

const height = 300;
const lineHeight = 13;

function Drawing({ scene, width }: { scene: Scene; width: number }) {
  const { members } = kinshipOf(scene.world);
  const points = pointsOf(scene);
  // One scale for both axes keeps distances true. Its floor shows the subjects starting as one.
  const reach = (axis: "x" | "y") => Math.max(0.5, ...points.map((point) => Math.abs(point[axis])));
  const scale = Math.min((width / 2 - 20) / reach("x"), (height / 2 - 20) / reach("y"));
  const placed: { name: string; x: number; y: number; start: number; end: number; line: number }[] =
    [];
  for (const point of points.sort((a, b) => b.y - a.y)) {
    const [x, y] = [width / 2 + point.x * scale, height / 2 - point.y * scale];
    const size = Math.min(110, point.name.length * 6.6);
    const start = (x < width / 2 ? x - size > 12 : x + size > width - 12) ? x - size - 9 : x + 9;
    // A label steps down past those above it.
    let line = y;
    for (const other of placed.toSorted((a, b) => a.line - b.line)) {
      const across = start < other.end && other.start < start + size;
      if (across && Math.abs(line - other.line) < lineHeight) line = other.line + lineHeight;
    }
    placed.push({ name: point.name, x, y, start, end: start + size, line });
  }
  const roles = group(placed, ({ name }) => members.get(name)?.short);
  const ties = [...roles.values()].map(
    (same) => `M${same.map(({ x, y }) => `${x},${y}`).join("L")}`,
  );
  return (
    <Canvas width={width} height={height} label="A map of the subjects' representations.">
      <path class="chart-grid" d={`M0,${height / 2}H${width}M${width / 2},0V${height}`} />
      <path class="family-line" stroke-dasharray="2 3" d={ties.join("")} />
      {placed.map(({ name, x, y, start, line }) => (
        <g key={name} fill={familyColour(scene, name)}>
          <circle cx={x} cy={y} r={5} />
          <text
            class="family-halo"
            x={start < x ? x - 9 : start}
            y={line + 4}
            text-anchor={start < x ? "end" : "start"}
          >
            {fitLabel(name, 110)}
          </text>
        </g>
      ))}
    </Canvas>
  );
}

export function SubjectMap({ scene }: { scene: Scene }) {
  const data = () => ({
    columns: ["subject", "first component", "second component"],
    rows: pointsOf(scene).map(({ name, x, y }) => [name, x, y]),
  });
  return (
    <SceneFigure
      scene={scene}
      title={`Map of representations, ${runText(scene)}`}
      file="family-map"
      data={data}
    >
      <Measured>{(width) => <Drawing scene={scene} width={width} />}</Measured>
      <p class="muted">
        The representation layer on its first two principal components. Dotted lines join those with
        the same role.
      </p>
    </SceneFigure>
  );
}
