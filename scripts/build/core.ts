import { existsSync } from "node:fs";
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

export function buildCore(): void {
  cmake("wasm", ["relata"]);
}
