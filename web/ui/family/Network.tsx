import { fitLabel } from "../../charts/markup.ts";
import { Canvas } from "../shared/Chart.tsx";
import type { Scene } from "./player.ts";
import { SceneFigure } from "./SceneFigure.tsx";
import { type Size, Sized } from "./Sized.tsx";
import { questionText, runText } from "./scene.ts";

interface Layer {
  title: string;
  names?: string[];
  activations: ArrayLike<number>;
}

interface Placed extends Layer {
  x: number;
  y(unit: number): number;
}

const rowHeight = 15;
/** Drawing only the strongest signals into a layer keeps the picture legible and quick. */
const mostLines = 110;

function layersOf({ world, focus, view }: Scene): Layer[] {
  const lit = (names: string[], on: number[] = []) => names.map((_, unit) => +on.includes(unit));
  return [
    {
      title: "Subject",
      names: world.inputs,
      activations: lit(world.inputs, world.codes[focus.subject]),
    },
    {
      title: "Relation",
      names: world.relations,
      activations: lit(world.relations, [focus.relation]),
    },
    { title: "Representation", activations: view.representation },
    { title: "Integration", activations: view.integration },
    { title: "Object", names: world.objects, activations: view.objects },
  ];
}

/** A few paths, by sign and strength, for what each sender contributes to each receiver. */
function signalPaths(weights: Float32Array, stages: [Placed[], Placed][]): [string, string][] {
  const paths = new Map<string, string>();
  let next = 0;
  for (const [senders, to] of stages) {
    const count = to.activations.length;
    const signals: { value: number; from: Placed; sender: number; receiver: number }[] = [];
    for (const from of senders) {
      for (let sender = 0; sender < from.activations.length; sender++) {
        for (let receiver = 0; receiver < count; receiver++) {
          const value = (weights[next++] as number) * (from.activations[sender] as number);
          if (Math.abs(value) > 0.02) signals.push({ value, from, sender, receiver });
        }
      }
    }
    // The row of biases.
    next += count;
    const sizes = Float32Array.from(signals, ({ value }) => Math.abs(value)).sort();
    const least = sizes.at(-mostLines) ?? 0;
    for (const { value, from, sender, receiver } of signals) {
      const size = Math.fround(Math.abs(value));
      if (size < least) continue;
      const style = `${value > 0 ? "excites" : "inhibits"} ${size > 4 ? "strong" : size > 1 ? "medium" : "weak"}`;
      const line = `M${from.x},${from.y(sender)}L${to.x},${to.y(receiver)}`;
      paths.set(style, (paths.get(style) ?? "") + line);
    }
  }
  return [...paths];
}

function Drawing({ scene, width, height }: { scene: Scene } & Size) {
  const { inputs, relations, objects } = scene.world;
  const labels = Math.min(125, width * 0.29);
  const span = width - 2 * labels;
  const tall = height - 2 * rowHeight;
  const hidden = (count: number, most: number) => Math.min(most, (height - 60) / count);
  const { representation, integration } = scene.view;
  const inputGap = tall / (inputs.length + relations.length + 2);
  const top = 2 * rowHeight;
  const spaced = (first: number, gap: number) => (unit: number) => Math.round(first + unit * gap);
  const around = (middle: number, count: number, gap: number) =>
    spaced(Math.max(top + 16, middle - ((count - 1) * gap) / 2), gap);
  const places = [
    { x: labels, y: spaced(top, inputGap) },
    { x: labels, y: spaced(top + (inputs.length + 2) * inputGap, inputGap) },
    {
      x: labels + span * 0.3,
      y: around(
        top + (inputs.length * inputGap) / 2,
        representation.length,
        hidden(representation.length, 30),
      ),
    },
    {
      x: labels + span * 0.62,
      y: around(height / 2 + 14, integration.length, hidden(integration.length, 30)),
    },
    { x: width - labels, y: spaced(top, tall / objects.length) },
  ];
  const layers = layersOf(scene).map((layer, index) => ({ ...layer, ...places[index] }) as Placed);
  const [subject, relation, first, second, object] = layers as [
    Placed,
    Placed,
    Placed,
    Placed,
    Placed,
  ];
  const signals = signalPaths(scene.view.weights, [
    [[subject], first],
    [[first, relation], second],
    [[second], object],
  ]);
  const question = questionText(scene, scene.focus.subject, scene.focus.relation);

  return (
    <Canvas width={width} height={height} label={`The network's units when asked ${question}.`}>
      {signals.map(([style, path]) => (
        <path key={style} class={`family-signal ${style}`} d={path} />
      ))}
      {layers.map(({ title, names, activations, x, y }) => {
        const side = title === "Object" ? 1 : names ? -1 : 0;
        const size = names ? 5.5 : Math.min(8, (y(1) - y(0)) / 2);
        // The two hidden layers' titles would meet on a narrow screen.
        const titleY = title === "Integration" ? y(activations.length - 1) + 24 : y(0) - 16;
        return (
          <g key={title} text-anchor={["end", "middle", "start"][side + 1]}>
            <text
              class="family-title family-halo"
              x={side ? x + side * 10 : Math.max(x, labels + 58)}
              y={titleY}
            >
              {title}
            </text>
            {Array.from(activations, (activation, unit) => (
              <g key={unit} transform={`translate(${x},${y(unit)})`}>
                <circle class="family-person" r={size} />
                <circle class="family-lit" r={size} opacity={activation.toFixed(2)} />
                {names && (
                  <text class={activation > 0.3 ? "family-on" : "family-off"} x={side * 10} y={4}>
                    {fitLabel(names[unit] as string, labels - 12)}
                  </text>
                )}
              </g>
            ))}
          </g>
        );
      })}
    </Canvas>
  );
}

export function Network({ scene }: { scene: Scene }) {
  const { inputs, relations, objects } = scene.world;
  const rows = Math.max(inputs.length + relations.length + 2, objects.length);
  const data = () => ({
    columns: ["layer", "unit", "activation"],
    rows: layersOf(scene).flatMap(({ title, names, activations }) =>
      Array.from(activations, (activation, unit) => [title, names?.[unit] ?? unit + 1, activation]),
    ),
  });
  return (
    <SceneFigure
      scene={scene}
      title={`Inside the network, ${runText(scene)}`}
      file="family-network"
      data={data}
    >
      <Sized
        heightAt={(width) => (Math.max(rows, width > 420 ? 40 : 30) + 2) * rowHeight}
        least={rows * 12 + 2 * rowHeight}
      >
        {(size) => <Drawing scene={scene} {...size} />}
      </Sized>
      <p class="muted">
        Filled units are active. Lines are the strongest signals, weight times activation: solid
        blue excites and dashed pink inhibits.
      </p>
    </SceneFigure>
  );
}
