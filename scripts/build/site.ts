import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { bundlesOf } from "../../web/engine/pack/bundles.ts";
import { fileName, manifestFile, parseManifest } from "../../web/engine/pack/manifest.ts";
import { bundlePath } from "../../web/ui/offline/bundle-path.ts";
import { answerOpening } from "./opening.ts";
import { dist, root } from "./run.ts";

async function writeBundles(): Promise<void> {
  const read = (name: string) => readFileSync(join(dist, "pack", name));
  for (const { name, members } of bundlesOf(await parseManifest(read(manifestFile)))) {
    const shards = members.map(({ stored }) => read(fileName("words", stored)));
    writeFileSync(join(dist, bundlePath(await name())), Buffer.concat(shards));
  }
}

/** The app, the module, the pack and the guides. Empties the output folder first. */
export async function buildSite(): Promise<void> {
  await build({
    configFile: false,
    root: join(root, "web", "ui"),
    base: "./",
    logLevel: "warn",
    define: { "import.meta.env.OPENING": JSON.stringify(await answerOpening()) },
    // A module worker can fetch code when it is first needed. That code must not import the
    // worker's own file, which some browsers would run a second time.
    worker: {
      format: "es",
      rolldownOptions: {
        output: {
          codeSplitting: {
            groups: [{ name: "code", tags: ["$initial"], test: (id) => !id.endsWith("worker.ts") }],
          },
        },
      },
    },
    build: {
      outDir: dist,
      emptyOutDir: true,
      target: "es2022",
      reportCompressedSize: false,
      // main.tsx imports the home screen on purpose.
      rolldownOptions: { checks: { ineffectiveDynamicImport: false } },
    },
  });
  cpSync(join(root, "build", "wasm", "relata.wasm"), join(dist, "relata.wasm"));
  cpSync(join(root, "models", "pack"), join(dist, "pack"), { recursive: true });
  await writeBundles();
  cpSync(join(root, "docs", "guides"), join(dist, "guides"), { recursive: true });
}
