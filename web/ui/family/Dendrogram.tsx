import { scaleLinear } from "d3-scale";
import { fitLabel, letterWidth } from "../../charts/markup.ts";
import { AxisBottom, Canvas } from "../shared/Chart.tsx";
import type { Scene } from "./player.ts";
import { SceneFigure } from "./SceneFigure.tsx";
import { type Size, Sized } from "./Sized.tsx";
import { familyColour, runText } from "./scene.ts";

interface Cluster {
  /** Subjects, in the order of drawing. */
  leaves: number[];
  height: number;
  parts: Cluster[];
}

/** Every cluster, the subjects first and the whole tree last. */
function clustersOf({ world, view }: Scene): Cluster[] {
  const all: Cluster[] = world.subjects.map((_, leaf) => ({
    leaves: [leaf],
    height: 0,
    parts: [],
  }));
  for (let at = 0; at < view.clusters.length; at += 3) {
    const [first = 0, second = 0, height = 0] = view.clusters.subarray(at, at + 3);
    const parts = [all[first], all[second]] as Cluster[];
    all.push({ leaves: parts.flatMap((part) => part.leaves), height, parts });
  }
  return all;
}

function Drawing({ scene, width, height }: { scene: Scene } & Size) {
  const { subjects } = scene.world;
  const clusters = clustersOf(scene);
  const root = clusters.at(-1) as Cluster;
  const labels = Math.min(118, 24 + letterWidth * Math.max(...subjects.map((name) => name.length)));
  const bottom = height - 38;
  const rowHeight = (bottom - 4) / subjects.length;
  const x = scaleLinear([0, Math.max(root.height, 0.01)], [labels, width - 14]).nice(4);
  const y = ({ leaves, parts: [first, second] }: Cluster): number =>
    first && second
      ? (y(first) + y(second)) / 2
      : (root.leaves.indexOf(leaves[0] as number) + 0.5) * rowHeight;
  const branches = clusters.flatMap((cluster) =>
    cluster.parts.map((part) => `M${x(part.height)},${y(part)}H${x(cluster.height)}V${y(cluster)}`),
  );
  return (
    <Canvas width={width} height={height} label="A cluster tree of the subjects.">
      <path class="family-line" d={branches.join("")} />
      {subjects.map((name, leaf) => (
        <text
          key={name}
          x={labels - 6}
          y={y(clusters[leaf] as Cluster) + 4}
          text-anchor="end"
          fill={familyColour(scene, name)}
        >
          {fitLabel(name, labels - 8)}
        </text>
      ))}
      <AxisBottom scale={x} ticks={x.ticks(4)} y={bottom} title="Distance (average linkage)" />
    </Canvas>
  );
}

export function Dendrogram({ scene }: { scene: Scene }) {
  const count = scene.world.subjects.length;
  const names = ({ leaves }: Cluster) =>
    leaves.map((leaf) => scene.world.subjects[leaf]).join(", ");
  const data = () => ({
    columns: ["cluster", "joins", "distance"],
    rows: clustersOf(scene)
      .filter(({ parts }) => parts.length > 0)
      .map(({ parts, height }) => [...parts.map(names), height]),
  });
  return (
    <SceneFigure
      scene={scene}
      title={`Who is like whom, ${runText(scene)}`}
      file="family-clusters"
      data={data}
    >
      <Sized heightAt={() => count * 19 + 42} least={count * 13 + 42}>
        {(size) => <Drawing scene={scene} {...size} />}
      </Sized>
    </SceneFigure>
  );
}
