// What search.ts runs in Chromium. Each contestant gets a page of its own, because growing a
// WebAssembly memory makes the engine check every typed-array access in that page.

import { loadCore } from "../../../web/engine/core.ts";
import { Engine } from "../../../web/engine/engine.ts";
import { parts } from "../../../web/engine/pack/manifest.ts";
import type { Model, Question } from "../../../web/engine/types.ts";
import { bestOf } from "../measure.ts";
import { plainSearch, topTen } from "../peers/plain-search.ts";

const bytes = async (path: string) => new Uint8Array(await (await fetch(path)).arrayBuffer());
const floats = async (path: string) => new Float32Array((await bytes(path)).buffer);

async function timeSearch(
  set: string,
  dimensions: number,
  count: number,
  search: (query: Float32Array) => unknown,
) {
  const all = await floats(`${set}/queries.f32`);
  const queries = Array.from({ length: count }, (_, i) =>
    all.slice(i * dimensions, (i + 1) * dimensions),
  );
  return (await bestOf(5, () => queries.map(search))) / count;
}

let memory: WebAssembly.Memory | undefined;

async function open(folder: string): Promise<Engine> {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
    const instance = await instantiate(module, imports);
    memory ??= Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
    return instance;
  }) as typeof instantiate;
  const engine = await Engine.open(await loadCore(await bytes("relata.wasm")), (file) =>
    bytes(`${folder}/${file}`),
  );
  await engine.loadAll();
  return engine;
}

/** The module's memory and the JavaScript heap. Chromium reports the heap only to a page. */
function megabytes(): number {
  globalThis.gc?.();
  const heap = (performance as unknown as { memory: { usedJSHeapSize: number } }).memory;
  return ((memory?.buffer.byteLength ?? Number.NaN) + heap.usedJSHeapSize) / 1e6;
}

export const contestants = {
  async relata(set: string, dimensions: number): Promise<number> {
    const { pack } = (await open(`${set}/pack`)).store;
    return timeSearch(set, dimensions, 200, (query) => pack.search(query, 10, false));
  },

  async exhaustive(set: string, dimensions: number): Promise<number> {
    const { pack } = (await open(`${set}/pack`)).store;
    return timeSearch(set, dimensions, 20, (query) => pack.search(query, 10, true));
  },

  async plain(set: string, dimensions: number): Promise<number> {
    return timeSearch(
      set,
      dimensions,
      8,
      plainSearch(await floats(`${set}/vectors.f32`), dimensions),
    );
  },

  /** The faster of its two products, on a matrix transposed beforehand. */
  async tensorflow(set: string, dimensions: number): Promise<number> {
    // biome-ignore lint/suspicious/noExplicitAny: an optional peer, loaded by script tags
    const { tf } = globalThis as any;
    tf.wasm.setWasmPaths("/@tensorflow/tfjs-backend-wasm/dist/");
    await tf.setBackend("wasm");
    const vectors = await floats(`${set}/vectors.f32`);
    const count = vectors.length / dimensions;
    const matrix = tf.transpose(tf.tensor2d(vectors, [count, dimensions]));
    const products = [
      (row: unknown) => tf.matMul(row, matrix),
      (row: unknown) => tf.fused.matMul({ a: row, b: matrix }),
    ];
    const times: number[] = [];
    for (const product of products) {
      const search = (query: Float32Array) => {
        const dots: Float32Array = tf.tidy(() =>
          product(tf.tensor2d(query, [1, dimensions])).dataSync(),
        );
        return topTen(count, (row) => dots[row] as number);
      };
      times.push(await timeSearch(set, dimensions, 5, search));
    }
    return Math.min(...times);
  },
};

export async function wholeAnswers(questions: Question[], models: Model[]) {
  const engine = await open("pack");
  await Promise.all([engine.store.needWordsAndLinks(), engine.store.need(...parts)]);
  const askAll = async (model: Model, count: number) => {
    for (let i = 0; i < count; i++)
      await engine.ask(questions[i % questions.length] as Question, { model });
  };
  const times: number[] = [];
  for (const model of models) times.push((await bestOf(3, () => askAll(model, 100))) / 100);
  const before = megabytes();
  await askAll("relata", 5000);
  return { times, before, after: megabytes() };
}
