import { group } from "d3-array";
import { fitLabel } from "../../charts/markup.ts";
import { Canvas, colours } from "../shared/Chart.tsx";
import { Scatter } from "../shared/Scatter.tsx";
import { kinshipOf } from "./kinship.ts";
import type { Scene } from "./player.ts";
import { SceneFigure } from "./SceneFigure.tsx";
import { type Size, Sized } from "./Sized.tsx";
import { familyColour, runText } from "./scene.ts";

const pointsOf = ({ world, view }: Scene) =>
  world.subjects.map((name, index) => ({
    name,
    x: view.map[2 * index] as number,
    y: view.map[2 * index + 1] as number,
  }));

/** The subjects of each role that several families have. */
function sharedRoles({ world }: Scene): number[][] {
  const { members } = kinshipOf(world);
  const roleOf = (subject: number) => members.get(world.subjects[subject] as string)?.short;
  return [...group(world.subjects.keys(), roleOf).values()].filter((same) => same.length > 1);
}

function Drawing({ scene, width, height }: { scene: Scene } & Size) {
  const points = pointsOf(scene);
  // One scale for both axes keeps distances true. Its floor shows the subjects starting as one.
  const reach = (axis: "x" | "y") => Math.max(0.5, ...points.map((point) => Math.abs(point[axis])));
  const scale = Math.min((width / 2 - 20) / reach("x"), (height / 2 - 20) / reach("y"));
  const dots = points.map(({ name, x, y }) => ({
    text: fitLabel(name, 110),
    colour: familyColour(scene, name),
    x: width / 2 + x * scale,
    y: height / 2 - y * scale,
  }));
  const ties = sharedRoles(scene).map(
    (same) => `M${same.map((subject) => `${dots[subject]?.x},${dots[subject]?.y}`).join("L")}`,
  );
  return (
    <Canvas width={width} height={height} label="A map of the subjects' representations.">
      <path stroke={colours.line} d={`M0,${height / 2}H${width}M${width / 2},0V${height}`} />
      <path class="family-line" stroke-dasharray="2 3" d={ties.join("")} />
      <Scatter {...{ dots, width, height }} fontSize={12} />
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
      <Sized heightAt={() => (scene.world.subjects.length > 12 ? 420 : 300)} least={180}>
        {(size) => <Drawing scene={scene} {...size} />}
      </Sized>
      <p class="muted">
        The representation layer on its first two principal components.
        {sharedRoles(scene).length > 0 && " Dotted lines join those with the same role."}
      </p>
    </SceneFigure>
  );
}
