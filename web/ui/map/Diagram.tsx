// Each concept faces its partner, so a shared relation shows as two mirrored arrows.

import type { Mapping, SharedRelation } from "../../engine/mapping/types.ts";
import { percent } from "../complete/models.ts";
import { useWidth } from "../shared/width.ts";

interface Props {
  mapping: Mapping;
  relations: SharedRelation[];
  chosen?: SharedRelation;
}

const [top, rowHeight, boxHeight] = [26, 50, 34];
const letterWidth = 0.58;
/** Fainter rivals would only be clutter. */
const leastDrawn = 0.1;

const middleOf = (row: number) => top + (row + 0.5) * rowHeight;

interface BoxProps {
  x: number;
  row: number;
  width: number;
  text: string;
  look: "plain" | "chosen" | "alone" | "generated";
}

function Box({ x, row, width, text, look }: BoxProps) {
  const room = (width - 8) / letterWidth;
  const size = Math.max(10, Math.min(15, room / text.length));
  const letters = Math.floor(room / size + 0.01);
  return (
    <g class={`map-box ${look}`}>
      <title>{text}</title>
      <rect x={x} y={middleOf(row) - boxHeight / 2} width={width} height={boxHeight} rx={8} />
      <text x={x + width / 2} y={middleOf(row)} font-size={size}>
        {text.length > letters ? `${text.slice(0, letters - 1)}…` : text}
      </text>
    </g>
  );
}

/** An arrow from one row to another that bulges out from `x`, to the left if `reach` is negative. */
function arrow(x: number, reach: number, from: number, to: number): string {
  const down = Math.sign(to - from);
  const [y1, y2] = [middleOf(from) + 7 * down, middleOf(to) - 7 * down];
  const out = x + reach * (1.3 - 1.5 / (Math.abs(to - from) + 1));
  const back = 6 * Math.sign(reach);
  return `M${x},${y1}C${out},${y1} ${out},${y2} ${x},${y2}m${back},-5L${x},${y2}l${back},3`;
}

function Drawing({ mapping, relations, chosen, width }: Props & { width: number }) {
  const { matches, unmatched } = mapping;
  const margin = relations.length > 0 ? width * 0.11 : 1;
  const box = (width - 2 * margin - Math.max(62, width * 0.22)) / 2;
  const [left, right] = [margin + box, width - margin - box];
  const sources = matches.map(({ source }) => source);
  const targets = [...matches.map(({ target }) => target), ...unmatched];
  const height = top + targets.length * rowHeight;
  const lookOf = (text: string, side: "source" | "target") =>
    chosen?.[side].includes(text) ? "chosen" : "plain";
  const summary = matches.map(({ source, target }) => `${source} to ${target ?? "nothing"}`);

  return (
    <svg
      class="map-diagram"
      role="img"
      aria-label={`Maps ${summary.join(", ")}`}
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
    >
      <text class="map-label" x={left - box / 2} y={12}>
        Source
      </text>
      <text class="map-label" x={right + box / 2} y={12}>
        Target
      </text>
      {relations.map((relation) => {
        const [from, to] = relation.source.map((text) => sources.indexOf(text)) as [number, number];
        return (
          <path
            key={`${from} ${to}`}
            class={relation === chosen ? "map-arc chosen" : "map-arc"}
            d={arrow(margin - 2, -margin, from, to) + arrow(width - margin + 2, margin, from, to)}
          />
        );
      })}
      {matches.flatMap(({ alternatives }, row) =>
        alternatives.map(({ target, confidence }) => {
          if (target === null || confidence < leastDrawn) return null;
          const [y1, y2] = [middleOf(row), middleOf(targets.indexOf(target))];
          const d = `M${left},${y1}C${width / 2},${y1} ${width / 2},${y2} ${right},${y2}`;
          return <path key={d} class="map-rival" d={d} stroke-width={0.5 + 4 * confidence} />;
        }),
      )}
      {matches.map(({ source, target, confidence, pinned, generated: [guess] }, row) => {
        const y = middleOf(row);
        const d = `M${left},${y}H${right}`;
        const look = target === null ? "alone" : lookOf(source, "source");
        return (
          <g key={source}>
            {target !== null && (
              <>
                <path class="map-match" d={d} stroke-width={1 + 4 * (confidence ?? 0)} />
                <rect class="map-backing" x={width / 2 - 20} y={y - 19} width={40} height={14} />
                <text class="map-label strong" x={width / 2} y={y - 12}>
                  {pinned ? "pinned" : percent(confidence ?? 0)}
                </text>
                <Box
                  x={right}
                  row={row}
                  width={box}
                  text={target}
                  look={lookOf(target, "target")}
                />
              </>
            )}
            {guess && (
              <>
                <path class="map-guess" d={d} />
                <text class="map-label" x={width / 2} y={y - 12}>
                  generated
                </text>
                <Box x={right} row={row} width={box} text={`${guess.text}?`} look="generated" />
              </>
            )}
            <Box x={margin} row={row} width={box} text={source} look={look} />
          </g>
        );
      })}
      {unmatched.map((text, at) => (
        <Box key={text} x={right} row={matches.length + at} width={box} text={text} look="alone" />
      ))}
    </svg>
  );
}

export function Diagram(props: Props) {
  const [frame, width] = useWidth();
  return <div ref={frame}>{width > 0 && <Drawing {...props} width={width} />}</div>;
}
