// The family network in plain JavaScript, as fast as we could make it. The source is generated,
// so that sizes are constants, the hidden layers are unrolled into local variables, and each weight
// is read once for both the backward pass and its step. The sigmoid comes from a table.
// Slower were: Float32Array, one fused loop over the objects, unrolling that loop, and putting
// the loop over patterns in the same function as their training.

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Settings } from "../../../web/engine/family/settings.ts";
import type { World } from "../../../web/engine/family/world.ts";

const each = (count: number, text: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => text(index)).join("\n");

/** Sums in pairs, which shortens the chain of additions that wait for each other. */
function sum(count: number, term: (index: number) => string, from = 0): string {
  const half = count >> 1;
  return half ? `(${sum(half, term, from)} + ${sum(count - half, term, from + half)})` : term(from);
}

/** The body of a function that returns a trainer: from a seed to the final mean cross-entropy. */
function trainerSource(world: World, settings: Settings): string {
  const { representation: R, integration: H, rate, range, epochs } = settings;
  const O = world.objects.length;
  const patterns = new Map<string, { subject: number; relation: number; target: number[] }>();
  for (const [subject = 0, relation = 0, object = 0] of world.taught) {
    const key = `${subject} ${relation}`;
    const pattern = patterns.get(key) ?? { subject, relation, target: Array(O).fill(0) };
    pattern.target[object] = 1;
    patterns.set(key, pattern);
  }
  const list = [...patterns.values()];
  const P = list.length;

  // Offsets into the one array of weights.
  const representationBias = world.subjects.length * R;
  const fromRepresentation = representationBias + R;
  const fromRelation = fromRepresentation + R * H;
  const integrationBias = fromRelation + world.relations.length * H;
  const toObjects = integrationBias + H;
  const size = toObjects + O * (H + 1);

  const sigmoid = (name: string, net: string) =>
    `x = (${net}) * 128 + 2048 | 0; const ${name} = table[x < 0 ? 0 : x > 4095 ? 4095 : x];`;
  const eachObject = (body: string) =>
    `for (let o = 0, a = ${toObjects}; o < ${O}; o++, a = a + ${H + 1} | 0) { ${body} }`;
  const between = (i: number, j: number) => `w[${fromRepresentation + i * H + j}]`;
  const objectNet = `w[a + ${H} | 0] + ${sum(H, (j) => `h${j} * w[a + ${j} | 0]`)}`;
  const hidden = `
    let x;
    const s = subjects[p] * ${R} | 0, q = ${fromRelation} + relations[p] * ${H} | 0;
    const t = p * ${O} | 0;
    ${each(R, (i) => sigmoid(`r${i}`, `w[s + ${i} | 0] + w[${representationBias + i}]`))}
    ${each(H, (j) => {
      const sent = sum(R, (i) => `r${i} * ${between(i, j)}`);
      return sigmoid(`h${j}`, `w[q + ${j} | 0] + w[${integrationBias + j}] + ${sent}`);
    })}`;
  const correctObject = each(
    H,
    (j) => `v = w[a + ${j} | 0]; d${j} += v * d; w[a + ${j} | 0] = v + d * h${j};`,
  );
  const correctIntegration = each(
    H,
    (j) => `d${j} *= h${j} * (1 - h${j});
      w[q + ${j} | 0] += d${j}; w[${integrationBias + j}] += d${j};`,
  );
  const correctRepresentation = each(
    R,
    (i) => `{
      ${each(H, (j) => `const v${j} = ${between(i, j)}; ${between(i, j)} = v${j} + d${j} * r${i};`)}
      const d = ${sum(H, (j) => `v${j} * d${j}`)} * r${i} * (1 - r${i});
      w[s + ${i} | 0] += d; w[${representationBias + i}] += d;
    }`,
  );
  return `
    const list = ${JSON.stringify(list)};
    const w = new Float64Array(${size}), delta = new Float64Array(${O});
    const table = Float64Array.from({ length: 4096 }, (_, k) => 1 / (1 + Math.exp((2047.5 - k) / 128)));
    const subjects = Int32Array.from(list, (pattern) => pattern.subject);
    const relations = Int32Array.from(list, (pattern) => pattern.relation);
    const targets = Uint8Array.from(list.flatMap((pattern) => pattern.target));
    const order = new Int32Array(${P}), state = new Int32Array(1);
    function random() {
      state[0] = Math.imul(state[0], 1664525) + 1013904223;
      return (state[0] >>> 8) / 2 ** 24;
    }
    function epoch() {
      for (let n = ${P}; n > 1; n--) {
        const pick = random() * n | 0, last = order[n - 1];
        order[n - 1] = order[pick]; order[pick] = last;
      }
      for (let n = 0; n < ${P}; n++) learn(order[n]);
    }
    function learn(p) {
      ${hidden}
      ${eachObject(`${sigmoid("y", objectNet)} delta[o] = (targets[t + o | 0] - y) * ${rate};`)}
      ${each(H, (j) => `let d${j} = 0;`)}
      ${eachObject(`const d = delta[o]; let v; w[a + ${H} | 0] += d; ${correctObject}`)}
      ${correctIntegration}
      ${correctRepresentation}
    }
    function error(p) {
      let total = 0;
      ${hidden}
      ${eachObject(`total += Math.log1p(Math.exp((1 - 2 * targets[t + o]) * (${objectNet})));`)}
      return total;
    }
    return (seed) => {
      state[0] = seed;
      for (let k = 0; k < ${size}; k++) w[k] = ${range} * (2 * random() - 1);
      for (let p = 0; p < ${P}; p++) order[p] = p;
      for (let count = 0; count < ${epochs}; count++) epoch();
      return order.reduce((total, p) => total + error(p), 0) / ${P};
    };`;
}

/**
 * The trainer on a thread of its own. Once any buffer of a thread has been detached, as by the
 * module's memory growing, V8 adds checks to all its typed arrays, which would handicap this.
 */
export function plainTrainer(world: World, settings: Settings) {
  const worker = new Worker(
    `const { parentPort, workerData } = require("node:worker_threads");
    const train = new Function(workerData)();
    parentPort.on("message", (seeds) => parentPort.postMessage(seeds.map(train)));`,
    { eval: true, execArgv: [], workerData: trainerSource(world, settings) },
  );
  return {
    async train(seeds: number[]): Promise<number[]> {
      worker.postMessage(seeds);
      return (await once(worker, "message"))[0];
    },
    stop: () => worker.terminate(),
  };
}
