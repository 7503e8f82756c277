import { scaleLinear, scaleSqrt } from "d3-scale";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { fitLabel } from "../../charts/markup.ts";
import type { Frame } from "../../engine/family/lab.ts";
import { type Level, levelsOf } from "../../engine/family/levels.ts";
import { landmarks } from "../../engine/family/settings.ts";
import {
  activationsOf,
  answerNames,
  learnedError,
  mean,
  separationsOf,
} from "../../family/frames.ts";
import { AxisBottom, AxisLeft, Canvas, seriesColour } from "../shared/Chart.tsx";
import type { Scene } from "./player.ts";
import { SceneFigure } from "./SceneFigure.tsx";
import { Sized } from "./Sized.tsx";
import { questionText, runText } from "./scene.ts";

interface Series {
  name: string;
  colour: string;
  /** Its value in each run. */
  values(frame: Frame): number[];
}

interface ChartProps {
  scene: Scene;
  series: Series[];
  width: number;
  height: number;
  title: string;
  y: { scale: typeof scaleLinear<number>; top: number; ticks: number[] };
}

const left = 52;
const keyWidth = 134;
/** Colour alone must not tell the curves apart. */
const dashes = ["", "7 3", "2 3", "9 3 2 3", "4 5", "12 4"];

/** The value that is drawn as a line, and the ends of the band around it. */
function summarise({ focus }: Scene, values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  const line = focus.run === null ? mean(values) : (values[focus.run] as number);
  return { line, low: sorted[1] as number, high: sorted.at(-2) as number };
}

function Chart({ scene, series, width, height, title, y: axis }: ChartProps) {
  const { frames, frame, settings } = scene;
  // The last epoch's label is centred on the axis's end, and half of it needs room beyond.
  const right = width - Math.max(20, 4 * settings.epochs.toLocaleString("en").length);
  const perLine = Math.max(1, Math.floor(width / keyWidth));
  const top = 10 + (series.length > 1 ? Math.ceil(series.length / perLine) * 18 : 0);
  const bottom = height - 38;
  // A square-root axis gives room to the early epochs, where the answer changes hands.
  const x = scaleSqrt([0, settings.epochs], [left, right]);
  const y = axis.scale([0, axis.top], [bottom, top]).clamp(true);
  const ticks = landmarks(settings.epochs).filter((_, at) => width > 420 || (at !== 1 && at !== 4));
  const points = (values: number[]) =>
    values.map((value, at) => `${x(frames[at]?.epoch ?? 0).toFixed(1)},${y(value).toFixed(1)}`);
  const shown = (values: number[]) => summarise(scene, values).line;
  const now = series.map((each) => `${each.name} ${shown(each.values(frame)).toFixed(2)}`);

  return (
    <Canvas width={width} height={height} label={`${title} by epoch. Now: ${now.join(", ")}.`}>
      <AxisLeft scale={y} ticks={axis.ticks} left={left} right={right} title={title} />
      <AxisBottom scale={x} ticks={ticks} y={bottom} title="Epoch (square-root scale)" />
      <line class="family-line" x1={x(frame.epoch)} x2={x(frame.epoch)} y1={top} y2={bottom} />
      {series.map(({ name, colour, values }, index) => {
        const summaries = frames.map((each) => summarise(scene, values(each)));
        const edge = (part: "line" | "low" | "high") => points(summaries.map((each) => each[part]));
        const line = { stroke: colour, "stroke-width": 2.2, "stroke-dasharray": dashes[index] };
        const key = `${(index % perLine) * keyWidth},${10 + Math.floor(index / perLine) * 18}`;
        return (
          <g key={name} fill={colour}>
            <path d={`M${[...edge("low"), ...edge("high").reverse()].join("L")}Z`} opacity={0.13} />
            <path d={`M${edge("line").join("L")}`} fill="none" {...line} />
            <circle cx={x(frame.epoch)} cy={y(shown(values(frame)))} r={4} />
            {series.length > 1 && (
              <g transform={`translate(${key})`}>
                <line x2={22} {...line} />
                <text x={27} y={4} font-weight={600}>
                  {fitLabel(name, keyWidth - 30)}
                </text>
              </g>
            )}
          </g>
        );
      })}
    </Canvas>
  );
}

function curveData(scene: Scene, series: Series[]) {
  const line = scene.focus.run === null ? "mean" : runText(scene);
  const parts = [line, "second lowest", "second highest"];
  return {
    columns: ["epoch", ...series.flatMap(({ name }) => parts.map((part) => `${name}, ${part}`))],
    rows: scene.frames.map((frame) => [
      frame.epoch,
      ...series.flatMap(({ values }) => Object.values(summarise(scene, values(frame)))),
    ]),
  };
}

interface FigureProps extends Omit<ChartProps, "width" | "height"> {
  heading: string;
  file: string;
  heightAt(width: number): number;
  children: ComponentChildren;
}

function CurveFigure({ heading, file, heightAt, children, ...chart }: FigureProps) {
  const { scene, series } = chart;
  const data = () => curveData(scene, series);
  return (
    <SceneFigure wholeTraining title={heading} {...{ scene, file, data }}>
      <Sized heightAt={heightAt} least={170}>
        {(size) => <Chart {...chart} {...size} />}
      </Sized>
      <p class="muted">{children}</p>
    </SceneFigure>
  );
}

function LevelCurves({ scene, levels }: { scene: Scene; levels: Level[] }) {
  const series = levels.map(({ name }, level) => ({
    name,
    colour: seriesColour(level),
    values: (frame: Frame) => separationsOf(frame, level),
  }));
  // Units lie between 0 and 1, so no two subjects can be further apart than this.
  const axis = scaleLinear([0, Math.sqrt(scene.settings.representation)], [0, 1]);
  const y = { scale: scaleLinear<number>, top: axis.invert(1), ticks: axis.ticks(5) };
  return (
    <CurveFigure
      {...{ scene, series, y }}
      heading="How the kinds draw apart"
      file="family-differentiation"
      title="Distance"
      heightAt={() => 300}
    >
      The mean distance between representations at each level of <strong>is_a</strong>, named by one
      example. Bands hold the middle eight of ten runs.
    </CurveFigure>
  );
}

export function AnswerCurves({ scene }: { scene: Scene }) {
  const { world, focus } = scene;
  const question = world.questions[focus.question];
  const levels = useMemo(() => levelsOf(world), [world]);
  if (levels.length > 0) return <LevelCurves {...{ scene, levels }} />;
  if (!question) {
    return <p class="card muted">Nothing is withheld. Press Edit and withhold a fact to test.</p>;
  }
  const series = answerNames(world, question).map((name, answer) => ({
    name,
    colour: seriesColour(answer),
    values: (frame: Frame) => activationsOf(frame, focus.question, answer),
  }));
  const y = { scale: scaleLinear<number>, top: 1, ticks: [0, 0.25, 0.5, 0.75, 1] };
  return (
    <CurveFigure
      {...{ scene, series, y }}
      heading="Rival answers"
      file="family-answers"
      title="Activation"
      heightAt={(width) => (width > 420 && world.subjects.length > 12 ? 510 : 300)}
    >
      Answers to the withheld{" "}
      <strong>{questionText(scene, question.subject, question.relation)} ___</strong>. The solid
      line is the true one. Bands hold the middle eight of ten runs.
    </CurveFigure>
  );
}

export function ErrorCurve({ scene }: { scene: Scene }) {
  const values = (frame: Frame) => frame.runs.map((run) => run.error);
  const series = [{ name: "error", colour: "var(--ink)", values }];
  const top = Math.max(1, ...values(scene.frames[0] as Frame));
  const ticks = scaleLinear([0, Math.sqrt(top)], [0, 1])
    .ticks(4)
    .map((root) => root * root);
  const y = { scale: scaleSqrt<number>, top, ticks };
  return (
    <CurveFigure
      {...{ scene, series, y }}
      heading="Error on taught facts"
      file="family-error"
      title="Cross-entropy"
      heightAt={() => 220}
    >
      Now <strong>{mean(values(scene.frame)).toFixed(3)}</strong> a pattern, on average. The paper's
      networks end under {learnedError}.
    </CurveFigure>
  );
}
