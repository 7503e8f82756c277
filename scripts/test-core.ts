// Runs GoogleTest natively with sanitizers and as WebAssembly.
// Usage: test-core.ts [native|wasm] [FOLDER...]

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { cmake } from "./build/core.ts";
import { root, run } from "./build/run.ts";

const [only, ...named] = process.argv.slice(2);
const all = readdirSync(join(root, "tests", "core"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);
const programs = (named.length > 0 ? named : all).map((folder) => `${folder}_test`);

for (const kind of ["native", "wasm"] as const) {
  if (only && only !== kind) continue;
  cmake(kind, programs, ["-DRELATA_FETCH_GOOGLETEST=ON"]);
  for (const program of programs) {
    const path = join(root, "build", kind, "tests", "core", program);
    const flags = ["--gtest_brief=1"];
    if (kind === "wasm") run(process.execPath, [`${path}.cjs`, ...flags], { stdio: "inherit" });
    else run(path, flags, { stdio: "inherit" });
  }
}
