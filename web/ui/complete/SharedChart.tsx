import { phraseOf } from "../../engine/asking/sentences.ts";
import type { Directed, Pair, Related } from "../../engine/types.ts";
import type { Cell } from "../../tables/write.ts";
import { Canvas, colours, Measured, seriesColour } from "../shared/Chart.tsx";
import { Figure } from "../shared/Figure.tsx";

interface Props {
  pairs: readonly [Pair, Pair];
  source: Related;
  target: Related;
  /** The relation that was asked for, if any. The first pair is then its example. */
  named?: Directed;
  stamp: Record<string, Cell>;
}

const shownRelations = 6;
const rowHeight = 46;
const top = 44;
const valueWidth = 38;

/** BART's probabilities for two pairs, on the relations that both have most. */
export function SharedChart({ pairs, source, target, named, stamp }: Props) {
  const names = pairs.map((pair) => pair.join(" : "));
  const all = source.relations
    .flatMap((each) => {
      const same = (other?: Directed) =>
        other?.relation.code === each.relation.code && other.converse === each.converse;
      // A pair that names a group lacks the relations that would judge it.
      const other = target.relations.find(same);
      if (!other) return [];
      const both = [each.probability, other.probability] as const;
      return { ...each, phrase: phraseOf(each), asked: same(named), both };
    })
    .sort(
      (p, q) => Number(q.asked) - Number(p.asked) || q.both[0] * q.both[1] - p.both[0] * p.both[1],
    );
  const shown = all
    .filter((each, index) => all.findIndex(({ phrase }) => phrase === each.phrase) === index)
    .slice(0, shownRelations);
  if (shown.length === 0) return null;
  const height = top + shown.length * rowHeight;

  return (
    <Figure
      title="Shared relations"
      file="shared-relations"
      stamp={{ ...stamp, model: "bart" }}
      data={() => ({
        columns: ["code", "converse", "relation", `source ${names[0]}`, `target ${names[1]}`],
        rows: all.map(({ relation, converse, phrase, both }) => [
          relation.code,
          converse,
          phrase,
          ...both,
        ]),
      })}
    >
      <Measured>
        {(width) => (
          <Canvas
            {...{ width, height }}
            class="complete-chart"
            label={`${names.join(" and ")} share: ${shown.map(({ phrase }) => phrase).join("; ")}`}
          >
            {names.map((name, series) => (
              <g key={series} transform={`translate(0 ${4 + 19 * series})`}>
                <rect fill={seriesColour(series)} width="18" height="8" y="1" rx="3" />
                <text x="25" y="10" class="strong">
                  {name}
                </text>
              </g>
            ))}
            {shown.map(({ phrase, asked, both }, row) => (
              <g key={phrase} transform={`translate(0 ${top + row * rowHeight})`}>
                <text y="15" class={asked ? "strong" : undefined}>
                  {phrase}
                </text>
                {both.map((probability, series) => (
                  <g key={series} transform={`translate(0 ${22 + 12 * series})`}>
                    <rect class="track" width={width - valueWidth} height="7" rx="3" />
                    <rect
                      fill={seriesColour(series)}
                      width={(width - valueWidth) * probability}
                      height="7"
                      rx="3"
                    />
                    <text x={width} y="7.5" fill={colours.muted} font-size={11} text-anchor="end">
                      {probability.toFixed(2)}
                    </text>
                  </g>
                ))}
              </g>
            ))}
          </Canvas>
        )}
      </Measured>
      <p class="muted">
        BART's probability that each pair has the relation.
        {named && ` The one you asked for comes first, and ${names[0]} is its example.`}
      </p>
    </Figure>
  );
}
