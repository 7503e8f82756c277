// Top-ten search and whole answers, beside the peers on the same vectors and one thread.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { openEngine, savePack } from "../../web/cli/engine.ts";
import { Engine } from "../../web/engine/engine.ts";
import { Draft } from "../../web/engine/pack/draft.ts";
import { type Model, models } from "../../web/engine/types.ts";
import { dist } from "../build/run.ts";
import type { Measurement } from "./measure.ts";
import { inBrowser } from "./support/browser.ts";
import { peerPython, peersFolder } from "./support/peers.ts";
import { everydayQuestions } from "./support/questions.ts";
import type * as searchPage from "./support/search-page.ts";

declare const bench: typeof searchPage;

const vectorOf = ({ store }: Engine, id: number) => store.pack.vector(Int32Array.of(id));

/** Each word, and nine blends of it with other words. */
async function tenfold(shipped: Engine): Promise<Draft> {
  const [words, { dimensions }] = [shipped.store.scanned, shipped.info()];
  const writer = new shipped.store.core.ShardWriter(dimensions, false, 1);
  for (let id = 0; id < 10 * words; id++) {
    const other = vectorOf(shipped, (id * 7919 + Math.floor(id / words)) % words);
    writer.add(
      `w${id}`,
      vectorOf(shipped, id % words).map((x, i) => x + (id < words ? 0 : (other[i] as number))),
    );
  }
  const infos = new Uint8Array(30 * words);
  return (await Draft.ofWords({ name: "Tenfold", seed: 1, writer, infos, negatives: [] })).draft;
}

/** Writes the pack's vectors and 200 queries b − a + c. Returns the search's recall on them. */
function writeSet(engine: Engine, folder: string): number {
  const [words, { dimensions }] = [engine.store.scanned, engine.info()];
  const vectors = new Float32Array(words * dimensions);
  for (let id = 0; id < words; id++) vectors.set(vectorOf(engine, id), id * dimensions);
  const queries = new Float32Array(200 * dimensions);
  let found = 0;
  for (let i = 0; i < 200; i++) {
    const [a, b, c] = [104_729, 1_299_709, 15_485_863].map((step) =>
      vectorOf(engine, (step * (i + 1)) % words),
    ) as [Float32Array, Float32Array, Float32Array];
    const query = c.map((x, at) => x + (b[at] as number) - (a[at] as number));
    queries.set(query, i * dimensions);
    const exact = engine.store.pack.search(query, 10, true).words;
    found += engine.store.pack
      .search(query, 10, false)
      .words.filter((id) => exact.includes(id)).length;
  }
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "vectors.f32"), vectors);
  writeFileSync(join(folder, "queries.f32"), queries);
  return found / 2000;
}

function nativePeers(folder: string, dimensions: number, recall: number): Record<string, number> {
  const python = peerPython();
  if (!python) return {};
  const files = ["vectors.f32", "queries.f32"].map((name) => join(folder, name));
  const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };
  const script = join(import.meta.dirname, "peers", "search.py");
  return JSON.parse(
    execFileSync(python, [script, ...files, `${dimensions}`, `${recall}`], {
      env,
      encoding: "utf8",
    }),
  );
}

export default async function (): Promise<Measurement[]> {
  const scratch = mkdtempSync(join(tmpdir(), "relata-bench-"));
  const entry = join(import.meta.dirname, "support", "search-page.ts");
  const lib = { entry, name: "bench", formats: ["iife" as const], fileName: () => "bench.js" };
  await build({ configFile: false, logLevel: "error", build: { outDir: scratch, lib } });
  writeFileSync(join(scratch, "index.html"), '<script src="bench.js"></script>');

  const shipped = await openEngine();
  await shipped.loadAll();
  const large = await tenfold(shipped);
  await savePack(large, join(scratch, "large", "pack"));
  const engines = { ".": shipped, large: await Engine.open(shipped.store.core, large.read) };
  const modules = join(peersFolder, "node_modules");
  const rows: Measurement[] = [];

  const folders = [scratch, dist, modules];
  await inBrowser(
    folders,
    async ({ browser, url }) => {
      for (const [set, engine] of Object.entries(engines)) {
        await engine.loadAll();
        const [words, { dimensions }] = [engine.store.scanned, engine.info()];
        const column = `${words.toLocaleString("en")} words`;
        const recall = writeSet(engine, join(scratch, set));
        const page = await browser.newPage();
        async function time(name: keyof typeof bench.contestants): Promise<number> {
          const own = await browser.newPage();
          await own.goto(url);
          for (const part of name === "tensorflow" ? ["core", "backend-wasm"] : []) {
            await own.addScriptTag({
              url: `/@tensorflow/tfjs-${part}/dist/tf-${part}.es2017.min.js`,
            });
          }
          const ms = await own.evaluate(([n, s, d]) => bench.contestants[n](s, d), [
            name,
            set,
            dimensions,
          ] as const);
          await own.close();
          return ms;
        }
        const ours = await time("relata");
        const plain = await time("plain");
        const { gensim, faiss, fastScan } = nativePeers(join(scratch, set), dimensions, recall);
        const hasTensorflow = existsSync(join(modules, "@tensorflow"));
        const peers = [
          ["plain JavaScript", plain, 50],
          ["TensorFlow.js", hasTensorflow ? await time("tensorflow") : undefined, 10],
          ["gensim", gensim, 10],
          ["faiss, 8-bit", faiss, 2.5],
          ["faiss, FastScan", fastScan, undefined],
        ] as const;
        rows.push(
          { what: "Search", column, value: ours, unit: "ms" },
          { what: "· recall", column, value: recall, unit: "share", atLeast: 0.99 },
          { what: "· exhaustive", column, value: await time("exhaustive"), unit: "ms" },
        );
        for (const [name, ms, atLeast] of peers) {
          if (ms)
            rows.push({ what: `· against ${name}`, column, value: ms / ours, unit: "×", atLeast });
        }
        if (engine !== shipped) continue;

        await page.goto(url);
        const input = [await everydayQuestions(), [...models] as Model[]] as const;
        const { times, before, after } = await page.evaluate(
          ([q, m]) => bench.wholeAnswers(q, m),
          input,
        );
        rows.push(
          ...models.map(
            (model, i): Measurement => ({
              what: `Answer, ${model}`,
              column,
              atMost: model === models[0] ? 1.5 : undefined,
              value: times[i] as number,
              unit: "ms",
            }),
          ),
          {
            what: "relata's answer against one plain search",
            column,
            value: plain / (times[0] as number),
            unit: "×",
            atLeast: 1,
          },
          { what: "Memory, all loaded", column, value: before, unit: "MB", atMost: 128 },
          {
            what: "· growth in 5,000 answers",
            column,
            value: Math.max(0, after - before),
            unit: "MB",
            atMost: 1,
          },
        );
        await page.close();
      }
    },
    { gzip: false },
  ).finally(() => rmSync(scratch, { recursive: true }));
  return rows;
}
