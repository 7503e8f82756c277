import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./run.ts";
import { toolchain } from "./toolchain.ts";

/** Builds CMake targets in build/wasm, or with sanitizers in build/native. */
export function cmake(kind: "wasm" | "native", targets: string[], settings: string[] = []): void {
  const { env, eigen } = toolchain();
  const folder = join(root, "build", kind);
  if (settings.length > 0 || !existsSync(join(folder, "build.ninja"))) {
    const configure = ["-B", folder, "-G", "Ninja", `-DEIGEN_INCLUDE=${eigen}`, ...settings];
    if (kind === "wasm") {
      run("emcmake", ["cmake", ...configure, "-DCMAKE_BUILD_TYPE=Release"], { env });
    } else {
      run("cmake", [...configure, "-DRELATA_SANITIZE=ON"], { env });
    }
  }
  run("cmake", ["--build", folder, "--target", ...targets], { env });
}

/** Writes the lists that C++ owns (models, parts, kinds of link…) for TypeScript and Python. */
async function writeSharedLists(): Promise<void> {
  const folder = join(root, "build", "wasm");
  // Not by the engine's loader, since the engine imports these lists.
  const { default: createModule } = await import("../../build/wasm/relata.mjs");
  const module = await WebAssembly.compile(readFileSync(join(folder, "relata.wasm")));
  const core = await createModule({
    instantiateWasm(imports: WebAssembly.Imports, ready: (instance: WebAssembly.Instance) => void) {
      WebAssembly.instantiate(module, imports).then(ready);
      return {};
    },
  });
  const json = core
    .sharedLists()
    .replace(/,([\]}])/g, "$1")
    .replace(/"k([A-Z])/g, (_, initial: string) => `"${initial.toLowerCase()}`);
  const constants = Object.entries(JSON.parse(json)).map(
    ([name, list]) => `export const ${name} = ${JSON.stringify(list)} as const;\n`,
  );
  writeFileSync(join(folder, "lists.json"), json);
  writeFileSync(join(folder, "lists.ts"), constants.join(""));
}

export async function buildCore(): Promise<void> {
  cmake("wasm", ["relata"]);
  await writeSharedLists();
}
