// Two systems of stated facts as mirrored graphs: concepts in the middle, their relations beside
// them, and causes outermost. On a narrow screen the target lies under the source.

import { allFacts, argumentsOf, factText } from "../../engine/mapping/fact-text.ts";
import type { Fact, FactArgument, Mapping, Side } from "../../engine/mapping/types.ts";
import { useWidth } from "../shared/width.ts";
import { Box, boxHeight, MapPicture, MatchLabel, matchClass, wrap } from "./drawing.tsx";
import { type FactRow, graphRows } from "./graph-rows.ts";

interface Props {
  mapping: Mapping;
  /** The `factText` of the source fact to pick out. */
  chosen?: string;
}

type Rows = ReturnType<typeof graphRows>;
type Point = [x: number, y: number];

const heading = 26;
const keyEntries = [
  ["map-match", "match"],
  ["map-edge", "in both"],
  ["map-edge own", "in one"],
  ["map-edge about", "cause"],
  ["map-edge inferred", "inferred"],
];

/** The source's columns from the outer edge inward, and the heights that both sides share. */
function layOut({ concepts, boxes, arrows }: Rows, width: number) {
  const narrow = width < 620;
  const span = narrow ? width - 46 : (width - Math.max(64, width * 0.09)) / 2;
  const nested =
    arrows.length > 0 || boxes.some((row) => allFacts((row.source ?? row.target) as Fact)[1]);
  const margin = nested ? span * (narrow ? 0.14 : 0.17) : 2;
  const [relation, concept] = [span * (narrow ? 0.34 : 0.31), span * (narrow ? 0.33 : 0.27)];
  const size = span < 400 ? 12 : 15;
  const tallest = (texts: (string | undefined)[], room: number, font: number) =>
    Math.max(0, ...texts.map((text) => boxHeight(wrap(text ?? "", room, font), font)));
  const relations = boxes.flatMap(({ source, target }) => [source?.[1], target?.[1]]);
  const names = concepts.flatMap(({ source, target }) => [source, target]);
  const height = Math.max(
    boxes.length * (tallest(relations, relation, size - 1) + 8),
    concepts.length * (tallest(names, concept, size) + 16),
  );
  const topOf = (side: Side) => heading + (narrow && side === "target" ? height + heading : 0);
  return {
    ...{ narrow, span, margin, relation, concept, size },
    bottom: topOf("target") + height,
    topOf,
    /** From a distance to the outer edge. */
    xOf: (side: Side, x: number) => (side === "target" && !narrow ? width - x : x),
    yOf: (side: Side, at: number, count: number) => topOf(side) + ((at + 0.5) * height) / count,
  };
}

function Graph(props: {
  side: Side;
  rows: Rows;
  layout: ReturnType<typeof layOut>;
  picked?: Set<string>;
}) {
  const { side, rows, layout, picked } = props;
  const { concepts, boxes, arrows } = rows;
  const { span, margin, relation, concept, size } = layout;
  const at = ([x, y]: Point) => `${layout.xOf(side, x).toFixed(1)},${y.toFixed(1)}`;
  const leftOf = (x: number, width: number) =>
    Math.min(layout.xOf(side, x), layout.xOf(side, x + width));
  const head = ([x, y]: Point) => `M${at([x - 7, y - 4])}L${at([x, y])}L${at([x - 7, y + 4])}`;
  const conceptY = (name: FactArgument) =>
    layout.yOf(
      side,
      concepts.findIndex((row) => row[side] === name),
      concepts.length,
    );

  /** How far out an arc between two heights reaches: longer ones go round shorter ones. */
  const reach = (from: Point, to: Point) =>
    Math.min(from[0], to[0]) * (0.75 - 0.85 * Math.min(1, Math.abs(to[1] - from[1]) / 260));
  /** Where an arrow meets a fact. An inferred fact's parts are found by the source's. */
  function anchor(fact: Fact, from: Side): Point {
    const key = factText(fact);
    const row = boxes.findIndex((each) => each[from] && factText(each[from]) === key);
    if (row >= 0 || fact.length < 3 || typeof fact[2] === "string" || typeof fact[0] === "string") {
      return [margin, layout.yOf(side, Math.max(row, 0), boxes.length)];
    }
    const [a, b] = [anchor(fact[0], from), anchor(fact[2] as Fact, from)];
    return [(a[0] + b[0]) / 8 + 0.75 * reach(a, b), (a[1] + b[1]) / 2];
  }
  function arc(from: Point, to: Point): string {
    const [start, end]: [Point, Point] = [
      [from[0], from[1] + 4],
      [to[0] - 1, to[1] - 4],
    ];
    const out = reach(from, to);
    return `M${at(start)}C${at([out, start[1]])} ${at([out, end[1]])} ${at(end)}${head(end)}`;
  }
  const lookOf = ({ kind }: FactRow) => (kind === "inferred" && side === "source" ? "own" : kind);
  const fade = ({ source }: FactRow) =>
    picked && !(source && picked.has(factText(source))) ? "map-faded" : undefined;
  const sideOf = (row: FactRow): Side => (row.source ? "source" : "target");

  return (
    <>
      <text class="map-label" x={layout.xOf(side, span - concept / 2)} y={layout.topOf(side) - 12}>
        {side === "source" ? "Source" : "Target"}
      </text>
      {boxes.map((row, index) => {
        const fact = row[side];
        if (!fact) return null;
        const y = layout.yOf(side, index, boxes.length);
        const parts = argumentsOf(fact);
        const edges = parts.map((part, place) => {
          if (typeof part !== "string") {
            const inner = argumentsOf(row[sideOf(row)] as Fact)[place] as Fact;
            const ends: [Point, Point] = [[margin, y], anchor(inner, sideOf(row))];
            return place === 0 ? arc(ends[1], ends[0]) : arc(...ends);
          }
          const start: Point = [margin + relation, y + (8 * (place + 0.5)) / parts.length - 4];
          const end: Point = [span - concept - 1, conceptY(part) + (place === 0 ? -6 : 5)];
          const middle = (start[0] + end[0]) / 2;
          const line = `M${at(start)}C${at([middle, start[1]])} ${at([middle - 6, end[1]])} ${at(end)}`;
          return place === 0 ? line : line + head(end);
        });
        return (
          <g key={index} class={fade(row)}>
            <title>{factText(fact)}</title>
            <path class={`map-edge ${lookOf(row)}`} d={edges.join("")} />
            <Box
              round
              {...{ y, text: fact[1], width: relation, size: size - 1 }}
              x={leftOf(margin, relation)}
              look={`fact ${lookOf(row)}`}
            />
          </g>
        );
      })}
      {arrows.map((row, index) => {
        const [fact, whole] = [row[side], row[sideOf(row)] as Fact];
        if (!fact) return null;
        const [from, to] = argumentsOf(whole).map((part) => anchor(part as Fact, sideOf(row)));
        const [x, y] = anchor(whole, sideOf(row));
        const look = lookOf(row) === "inferred" ? "inferred" : "";
        const turned = `translate(${at([x, y])}) rotate(${layout.xOf(side, 0) > 0 ? 90 : -90})`;
        return (
          <g key={index} class={fade(row)}>
            <title>{factText(fact)}</title>
            <path class={`map-edge about ${look}`} d={arc(from as Point, to as Point)} />
            {whole[1] !== "causes" && (
              <text class={`map-label map-number map-about ${look}`} transform={turned}>
                {whole[1]}
              </text>
            )}
          </g>
        );
      })}
      {concepts.map(({ [side]: text, match, missing }, index) => {
        if (text === undefined) return null;
        const look =
          missing && side === "target" ? "generated inferred" : match?.target ? "" : "alone";
        const [x, y] = [leftOf(span - concept, concept), layout.yOf(side, index, concepts.length)];
        return <Box key={text} {...{ x, y, text, size, look }} width={concept} />;
      })}
    </>
  );
}

function Drawing({ mapping, chosen, width }: Props & { width: number }) {
  const rows = graphRows(mapping);
  const layout = layOut(rows, width);
  const { narrow, span, bottom, yOf } = layout;
  const choice = [...rows.boxes, ...rows.arrows].find(
    ({ source }) => source && factText(source) === chosen,
  );
  const picked = choice?.source && new Set(allFacts(choice.source).map(factText));
  const perLine = narrow ? 3 : keyEntries.length;
  const height = bottom + 12 + 20 * Math.ceil(keyEntries.length / perLine);
  return (
    <MapPicture {...{ mapping, width, height }}>
      {rows.concepts.map(({ match, missing }, at, { length }) => {
        if (!match || (match.target === null && !missing)) return null;
        const [from, to] = [yOf("source", at, length), yOf("target", at, length)];
        const out = span + 8 + (36 * (at + 1)) / length;
        const d = narrow
          ? `M${span},${from}H${out - 6}q6,0 6,6V${to - 6}q0,6 -6,6H${span}`
          : `M${span},${from}H${width - span}`;
        if (missing) return <path key={match.source} class="map-edge inferred" d={d} />;
        const thickness = 1 + (narrow ? 1 : 4) * (match.confidence ?? 0);
        return (
          <g key={match.source}>
            <path class={matchClass(mapping, match)} d={d} stroke-width={thickness} />
            <MatchLabel match={match} x={narrow ? span + 22 : width / 2} y={from - 12} />
          </g>
        );
      })}
      <Graph side="source" {...{ rows, layout, picked }} />
      <Graph side="target" {...{ rows, layout, picked }} />
      {keyEntries.map(([look, label], at) => {
        const x = width / 2 + 96 * ((at % perLine) - perLine / 2);
        const y = bottom + 20 + 20 * Math.floor(at / perLine);
        return (
          <g key={label}>
            <path class={look} d={`M${x},${y}h24`} stroke-width={4} />
            <text class="map-label map-key" x={x + 30} y={y}>
              {label}
            </text>
          </g>
        );
      })}
    </MapPicture>
  );
}

export function Graphs(props: Props) {
  const [frame, width] = useWidth();
  return <div ref={frame}>{width > 0 && <Drawing {...props} width={width} />}</div>;
}
