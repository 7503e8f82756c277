import { chmodSync, cpSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { build } from "vite";
import { root, run } from "./run.ts";

const lib = join(root, "build", "lib");
const common = { configFile: false, logLevel: "warn", root, publicDir: false } as const;

/** The command line and Node's library. All chunks lie in build/lib, as web/cli/files.ts expects. */
async function buildForNode(): Promise<void> {
  await build({
    ...common,
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir: lib,
      emptyOutDir: false,
      target: "node20",
      license: { fileName: "licences.md" },
      rolldownOptions: {
        input: {
          relata: "web/cli/main.ts",
          node: "web/cli/library.ts",
          "family-worker": "web/cli/family-worker.ts",
        },
        output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" },
      },
    },
  });
  chmodSync(join(lib, "relata.js"), 0o755);
}

/** Bundlers copy the files that a module names as `new URL("…", import.meta.url)`. */
function shippedModule(): string {
  const pack = join(root, "models", "pack");
  const url = (path: string) => `new URL(${JSON.stringify(path)}, import.meta.url)`;
  const entries = readdirSync(pack, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(pack, file)).isFile())
    .map((file) => file.replaceAll(sep, "/"))
    .map((file) => `  ${JSON.stringify(file)}: ${url(`../../models/pack/${file}`)},\n`);
  return `export const wasm = ${url("../wasm/relata.wasm")};\nexport const packFiles = {\n${entries.join("")}};\n`;
}

async function buildForBrowsers(): Promise<void> {
  await build({
    ...common,
    build: {
      outDir: lib,
      emptyOutDir: false,
      target: "es2022",
      lib: { entry: "web/engine/browser.ts", formats: ["es"], fileName: "browser" },
      rolldownOptions: {
        external: ["./shipped.js"],
        makeAbsoluteExternalsRelative: false,
        output: { codeSplitting: false },
      },
    },
  });
  writeFileSync(join(lib, "shipped.js"), shippedModule());
}

function buildDeclarations(): void {
  const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
  run(process.execPath, [tsc, "--project", "tsconfig.library.json"]);
  const generated = join("build", "wasm", "relata.d.mts");
  cpSync(join(root, generated), join(lib, "types", generated));
}

/** Everything in build/lib: the command line, the library and its declarations. */
export async function buildLibrary(): Promise<void> {
  rmSync(lib, { recursive: true, force: true });
  await buildForNode();
  await buildForBrowsers();
  buildDeclarations();
}
