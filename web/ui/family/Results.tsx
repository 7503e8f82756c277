import { scaleBand, scaleLinear } from "d3-scale";
import { useEffect, useMemo, useState } from "preact/hooks";
import { fitLabel } from "../../charts/markup.ts";
import type { Frame } from "../../engine/family/lab.ts";
import {
  differentiationText,
  findShift,
  learnedError,
  mean,
  standardError,
} from "../../family/frames.ts";
import type { Report, report } from "../../family/report.ts";
import { runTable, testTable } from "../../family/tables.ts";
import { AxisLeft, Canvas } from "../shared/Chart.tsx";
import { DataTable } from "../shared/DataTable.tsx";
import { downloadTable } from "../shared/download-table.ts";
import { ErrorNotice, Notice } from "../shared/Notice.tsx";
import { runCount, update } from "./address.ts";
import type { Player, Scene } from "./player.ts";
import { SceneFigure, stampOf } from "./SceneFigure.tsx";
import { type Size, Sized } from "./Sized.tsx";
import { answerColour } from "./scene.ts";
import { epochText } from "./Transport.tsx";

function Bars({ scene, result, width, height }: { scene: Scene; result: Report } & Size) {
  const names = [result.expected, ...result.rivals];
  const [left, bottom] = [52, height - 36];
  const x = scaleBand(names, [left, width]).padding(0.25);
  const y = scaleLinear([0, 1], [bottom, 8]);
  const bar = Math.min(90, x.bandwidth());
  return (
    <Canvas width={width} height={height} label="Mean activation of each answer, as bars.">
      <AxisLeft scale={y} ticks={y.ticks(5)} left={left} right={width} title="Activation" />
      {names.map((name) => {
        const values = result.runs.map((run) => run.activations[name] as number);
        const [centre, error] = [mean(values), standardError(values)];
        const [first = "", ...rest] = name.split(" ");
        return (
          <g key={name} transform={`translate(${(x(name) ?? 0) + x.bandwidth() / 2},0)`}>
            <rect
              x={-bar / 2}
              y={y(centre)}
              width={bar}
              height={bottom - y(centre)}
              fill={answerColour(scene, name)}
              opacity={0.55}
            />
            {result.runs.map(({ seed, won }, run) => (
              <circle
                key={seed}
                class={won ? "family-run" : "family-run failed"}
                cx={((run + 0.5) / runCount - 0.5) * bar}
                cy={y(values[run] as number)}
                r={2.8}
              />
            ))}
            <path
              class="family-whisker"
              d={`M-6,${y(centre + error)}h12m-6,0V${y(centre - error)}m-6,0h12`}
            />
            {[first, rest.join(" ")].map((words, line) => (
              <text key={line} y={bottom + 16 + 14 * line} text-anchor="middle">
                {fitLabel(words, x.step())}
              </text>
            ))}
          </g>
        );
      })}
    </Canvas>
  );
}

function Findings({ scene, reports }: { scene: Scene; reports: Report[] }) {
  const { world, frames, focus, simulation, settings } = scene;
  const result = reports[focus.question];
  const error = mean((frames.at(-1) as Frame).runs.map((run) => run.error));
  if (!result)
    return (
      <p class="card">
        {differentiationText(world, frames) || "Nothing is withheld, so nothing is tested."} The
        error is {error.toFixed(3)}.
      </p>
    );
  const shift = findShift(world, frames, focus.question);
  const won = result.runs.filter((run) => run.won).length;
  const recovered = reports.reduce((sum, each) => sum + each.recovered, 0) / runCount;
  const changed =
    JSON.stringify({ ...settings, seed: 0 }) !==
    JSON.stringify({ ...simulation.settings, seed: 0 });
  return (
    <div class="family-grid family-findings">
      <SceneFigure
        scene={scene}
        wholeTraining
        title={`${result.subject} ${result.relation} ___`}
        file="family-ten-runs"
        data={() => runTable(result)}
      >
        <Sized heightAt={() => 262}>{(size) => <Bars {...{ scene, result, ...size }} />}</Sized>
        <p class="muted">Means with standard errors. Dots are runs, hollow where a rival won.</p>
      </SceneFigure>
      <div class="card stack">
        <p>
          <strong>{result.expected}</strong> beats every rival in {won} of {runCount} runs, from
          seed {settings.seed}. The mean error is {error.toFixed(3)}.{" "}
          {shift?.overtakenAt &&
            `${shift.rival} leads at epoch ${epochText(shift.epoch)}, and trails ${result.withheld} from ${epochText(shift.overtakenAt)}. `}
          {reports.length > 1 &&
            `On average a run recovers ${recovered.toFixed(1)} of the ${reports.length} withheld facts.`}
        </p>
        {error >= learnedError && (
          <Notice tone="warn">
            The taught facts are not well learned, so these tests say little. Try more epochs or
            another rate.
          </Notice>
        )}
        {result.tests.length > 0 && <DataTable label="Paired tests" {...testTable(result)} />}
        <p class="muted">
          Two-sided paired tests. Ten runs are a small sample, so another seed gives other figures.
          {changed && result.tests[0]?.published && " These settings are not the paper's."}{" "}
          {result.tests.length > 0 && (
            <button
              type="button"
              class="quiet"
              aria-label="Paired tests: save CSV"
              onClick={() => downloadTable("family-tests.csv", testTable(result), stampOf(scene))}
            >
              CSV
            </button>
          )}
        </p>
        <details>
          <summary>Every run</summary>
          <DataTable label="Every run" {...runTable(result)} />
        </details>
      </div>
    </div>
  );
}

export function Results({ player, scene }: { player: Player; scene: Scene }) {
  // The distribution functions are large, and are needed only here.
  const [statistics, setStatistics] = useState<{ report?: typeof report; error?: unknown }>({});
  useEffect(() => {
    import("../../family/report.ts").then(setStatistics, (error) => setStatistics({ error }));
  }, []);
  const { world, settings, simulation, edited, frames } = scene;
  const last = frames.at(-1) as Frame;
  const done = last.epoch === settings.epochs;
  const reports = useMemo(
    () =>
      done &&
      statistics.report?.(world, last, settings.seed, edited ? undefined : simulation.comparison),
    [done, statistics, last],
  );
  return (
    <section class="stack family-results" aria-label="Ten runs" id="family-results" tabIndex={-1}>
      <div class="row">
        <h2>Ten runs, after {epochText(settings.epochs)} epochs</h2>
        <button type="button" class="quiet" onClick={() => update({ results: undefined })}>
          Close results
        </button>
      </div>
      {statistics.error !== undefined ? (
        <ErrorNotice error={statistics.error} />
      ) : reports ? (
        <Findings scene={scene} reports={reports} />
      ) : player.error.value === undefined ? (
        <progress aria-label="Training" max={settings.epochs} value={last.epoch} />
      ) : (
        <p class="muted">There are no results, as training stopped early.</p>
      )}
    </section>
  );
}
