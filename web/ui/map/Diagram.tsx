// Each concept faces its partner, so a shared relation shows as two mirrored arrows.

import type { Mapping, SharedRelation } from "../../engine/mapping/types.ts";
import { useWidth } from "../shared/width.ts";
import { Box, boxHeight, MapPicture, MatchLabel, matchClass, wrap } from "./drawing.tsx";

interface Props {
  mapping: Mapping;
  relations: SharedRelation[];
  chosen?: SharedRelation;
}

const top = 26;
/** Fainter rivals would only be clutter. */
const leastDrawn = 0.1;

/** An arrow from one height to another that bulges out from `x`, to the left if `reach` is negative. */
function arrow(x: number, reach: number, from: number, to: number): string {
  const down = Math.sign(to - from);
  const [y1, y2] = [from + 7 * down, to - 7 * down];
  const out = x + reach * (1.3 - 1.5 / (Math.abs(to - from) / 50 + 1));
  const back = 6 * Math.sign(reach);
  return `M${x},${y1}C${out},${y1} ${out},${y2} ${x},${y2}m${back},-5L${x},${y2}l${back},3`;
}

function Drawing({ mapping, relations, chosen, width }: Props & { width: number }) {
  const { matches, unmatched } = mapping;
  const margin = relations.length > 0 ? width * (width < 420 ? 0.07 : 0.11) : 1;
  const box = (width - 2 * margin - Math.max(62, width * 0.2)) / 2;
  const size = width < 420 ? 13 : 15;
  const [left, right] = [margin + box, width - margin - box];
  const sources = matches.map(({ source }) => source);
  const targets = [...matches.map(({ target }) => target), ...unmatched];
  const guesses = matches.map(({ generated }) => `${generated[0]?.text}?`);
  const texts = [...sources, ...targets, ...guesses].map((text) => wrap(text ?? "", box, size));
  const rowHeight = 16 + Math.max(...texts.map((lines) => boxHeight(lines, size)));
  const middleOf = (row: number) => top + (row + 0.5) * rowHeight;
  const bottom = top + targets.length * rowHeight;
  const key = relations.map(({ relation }, at) =>
    `${at + 1} ${relation}`.replaceAll(" ", "\u00a0"),
  );
  const keyLines = wrap(key.join(", "), width, 12);
  const height = bottom + 16 * keyLines.length + 8;
  const boxAt = (x: number, row: number, text: string, look: string) => (
    <Box key={text} {...{ x, text, size, look }} y={middleOf(row)} width={box} />
  );
  const lookOf = (text: string, side: "source" | "target") =>
    chosen?.[side].includes(text) ? "chosen" : "plain";

  return (
    <MapPicture {...{ mapping, width, height }}>
      <text class="map-label" x={left - box / 2} y={12}>
        Source
      </text>
      <text class="map-label" x={right + box / 2} y={12}>
        Target
      </text>
      {relations.map((relation, at) => {
        const rows = relation.source.map((text) => middleOf(sources.indexOf(text)));
        const [from, to] = rows as [number, number];
        const out = margin * (0.98 - 1.13 / (Math.abs(to - from) / 50 + 1));
        const y = 0.6 * from + 0.4 * to;
        return (
          <g key={`${from} ${to}`}>
            <path
              class={relation === chosen ? "map-arc chosen" : "map-arc"}
              d={arrow(margin - 2, -margin, from, to) + arrow(width - margin + 2, margin, from, to)}
            />
            {[margin - out, width - margin + out].map((x) => (
              <text key={x} class="map-label map-number" x={x} y={y}>
                {at + 1}
              </text>
            ))}
          </g>
        );
      })}
      {keyLines.map((line, at) => (
        <text key={line} class="map-label" x={width / 2} y={bottom + 14 + 16 * at}>
          {line}
        </text>
      ))}
      {matches.flatMap(({ alternatives }, row) =>
        alternatives.map(({ target, confidence }) => {
          if (target === null || confidence < leastDrawn) return null;
          const [y1, y2] = [middleOf(row), middleOf(targets.indexOf(target))];
          const d = `M${left},${y1}C${width / 2},${y1} ${width / 2},${y2} ${right},${y2}`;
          return <path key={d} class="map-rival" d={d} stroke-width={0.5 + 4 * confidence} />;
        }),
      )}
      {matches.map((match, row) => {
        const { source, target, confidence, generated } = match;
        const y = middleOf(row);
        const d = `M${left},${y}H${right}`;
        return (
          <g key={source}>
            {target !== null && (
              <>
                <path
                  class={matchClass(mapping, match)}
                  d={d}
                  stroke-width={1 + 4 * (confidence ?? 0)}
                />
                <MatchLabel match={match} x={width / 2} y={y - 12} />
                {boxAt(right, row, target, lookOf(target, "target"))}
              </>
            )}
            {generated.length > 0 && (
              <>
                <path class="map-guess" d={d} />
                <text class="map-label" x={width / 2} y={y - 12}>
                  generated
                </text>
                {boxAt(right, row, guesses[row] as string, "generated")}
              </>
            )}
            {boxAt(margin, row, source, target === null ? "alone" : lookOf(source, "source"))}
          </g>
        );
      })}
      {unmatched.map((text, at) => boxAt(right, matches.length + at, text, "alone"))}
    </MapPicture>
  );
}

export function Diagram(props: Props) {
  const [frame, width] = useWidth();
  return <div ref={frame}>{width > 0 && <Drawing {...props} width={width} />}</div>;
}
