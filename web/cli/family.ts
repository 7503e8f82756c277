import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Frame } from "../engine/family/lab.ts";
import {
  paperSettings,
  readNumber,
  readSettings,
  type Settings,
  schedule,
} from "../engine/family/settings.ts";
import { buildWorld, type World } from "../engine/family/world.ts";
import {
  activationsOf,
  answerNames,
  differentiation,
  differentiationText,
  findShift,
  mean,
} from "../family/frames.ts";
import { type Report, report } from "../family/report.ts";
import { findSimulation, type Simulation } from "../family/simulations.ts";
import { runTable, testTable } from "../family/tables.ts";
import { readWorld, writeWorld } from "../tables/world.ts";
import { trainInThreads } from "./family-threads.ts";
import { root } from "./files.ts";
import { printable, printTable } from "./print.ts";
import { readUserTable, type TableFlags } from "./tables.ts";

interface Options extends Partial<Record<keyof Settings, string>>, TableFlags {
  simulation?: string;
  world?: string;
  runs: string;
  snapshots: string;
  threads?: string;
  facts?: boolean;
  json?: boolean;
}

const runsField = { label: "The number of runs", least: 1, most: 1000, whole: true };
const threadsField = { label: "The number of threads", least: 1, most: 1024, whole: true };
const snapshotsField = { label: "The number of snapshots", least: 2, most: 1000, whole: true };
/** Activations in the snapshots of one JSON text: about 150 MB. */
const mostActivations = 20e6;

/** Up to `count` of the kept moments, evenly spread among them, with the first and the last. */
function snapshotsOf(epochs: number[], count: number): { moment: number; epoch: number }[] {
  const size = Math.min(count, epochs.length);
  return Array.from({ length: size }, (_, at) => {
    const moment = Math.round((at * (epochs.length - 1)) / (size - 1));
    return { moment, epoch: epochs[moment] as number };
  });
}

export const worldPath = ({ file }: Simulation): string => join(root, "models", "worlds", file);

async function ownWorld(file: string, flags: TableFlags): Promise<World> {
  const bytes = await readFile(file);
  return buildWorld(await readUserTable(file, flags, (options) => readWorld(bytes, options)));
}

export const loadWorld = async (path: string): Promise<World> =>
  buildWorld(await readWorld(await readFile(path)));

function printReport(result: Report): void {
  const { subject, relation, withheld, runs, recovered } = result;
  console.log(printable(`${subject} ${relation} ___? (withheld: ${withheld})`));
  for (const { columns, rows } of [runTable(result), testTable(result)]) {
    if (rows.length === 0) continue;
    console.log();
    printTable(columns, rows);
  }
  const count = `${recovered} of ${runs.length} runs`;
  console.log(`\n${printable(withheld)} is the most active answer in ${count}.`);
}

/** Means over runs, for the first withheld fact. */
function curves(world: World, frames: Frame[]) {
  const names = world.questions[0] ? answerNames(world, world.questions[0]) : [];
  return frames.map((frame) => ({
    epoch: frame.epoch,
    error: mean(frame.runs.map((run) => run.error)),
    activations: Object.fromEntries(
      names.map((name, answer) => [name, mean(activationsOf(frame, 0, answer))]),
    ),
  }));
}

export async function family(given: string | undefined, options: Options): Promise<void> {
  const sources = [given, options.world, options.simulation].filter((each) => each !== undefined);
  if (sources.length !== 1) {
    throw new Error(
      "Give either --simulation (1 to 7, hinton or rumelhart) or the file of a world.",
    );
  }
  const simulation =
    options.simulation === undefined ? undefined : findSimulation(options.simulation);
  const settings = readSettings((name) => options[name], simulation?.settings ?? paperSettings);
  const count = readNumber(options.runs, runsField);
  const world = await (simulation
    ? loadWorld(worldPath(simulation))
    : ownWorld(sources[0] as string, options));
  if (options.facts) return void process.stdout.write(writeWorld(world.facts));

  const snapshots = snapshotsOf(
    schedule(settings.epochs),
    readNumber(options.snapshots, snapshotsField),
  );
  const activations = count * snapshots.length * world.subjects.length * settings.representation;
  if (options.json && activations > mostActivations) {
    throw new Error(
      `The JSON would hold ${activations} activations, over the limit of ${mostActivations}. Lower --snapshots or --runs.`,
    );
  }
  const named = (points: number[][]) =>
    Object.fromEntries(world.subjects.map((name, at) => [name, points[at]]));
  const rounded = (units: number[]) => units.map((unit) => Number(unit.toFixed(4)));
  const moments = options.json ? snapshots.map(({ moment }) => moment) : [];
  const threads = readNumber(options.threads ?? availableParallelism(), threadsField);
  const { frames, representations } = await trainInThreads(
    { world, settings, runs: count, moments },
    threads,
  );
  const last = frames.at(-1) as Frame;
  const reports = report(world, last, settings.seed, simulation?.comparison);
  const error = mean(last.runs.map((run) => run.error));
  const recovered = reports.reduce((sum, each) => sum + each.recovered, 0) / count;
  const shift = reports.length > 0 ? findShift(world, frames, 0) : null;

  if (options.json) {
    const first = reports[0];
    const runs = last.runs.map((run, at) => ({
      seed: settings.seed + at,
      error: run.error,
      activations: {},
      ...first?.runs[at],
      representations: named(representations[at]?.at(-1) ?? []),
      development: representations[at]?.map((points, snapshot) => ({
        epoch: snapshots[snapshot]?.epoch,
        representations: named(points.map(rounded)),
      })),
    }));
    const { expected = null, rivals = [], tests = [], contrast } = first ?? {};
    const head = { simulation: simulation?.id, settings, expected, rivals, runs, tests, contrast };
    const rest = {
      error,
      recovered,
      shift,
      differentiation: differentiation(world, frames),
      questions: reports,
      curves: curves(world, frames),
    };
    return console.log(JSON.stringify({ ...head, ...rest }));
  }
  const used = Object.entries(settings).map(([name, value]) => `${name} ${value}`);
  console.log(`${simulation?.title ?? "Your world"}: ${used.join(", ")}\n`);
  for (const each of reports) {
    printReport(each);
    if (reports.length > 1) console.log();
  }
  if (reports.length === 0) {
    console.log(
      printable(differentiationText(world, frames)) ||
        'Nothing is tested. To withhold a fact, write "withheld" in a column named "use".',
    );
  } else if (reports.length > 1) {
    console.log(`A run recovers ${recovered.toFixed(1)} of ${reports.length} withheld facts.`);
  } else if (shift?.overtakenAt) {
    console.log(
      `${printable(shift.rival)} leads at epoch ${shift.epoch}, and trails from ${shift.overtakenAt}.`,
    );
  }
  console.log(`Mean cross-entropy per pattern: ${error.toFixed(3)}`);
}
