// Fuzzes the vector readers and the pack loader. It needs Clang 16 or later with libFuzzer (set CXX).
// Usage: fuzz.ts [SECONDS] [vectors|pack]. A failing input is saved in build/fuzz.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./build/run.ts";
import { toolchain } from "./build/toolchain.ts";

const [seconds = "120", ...named] = process.argv.slice(2);
const { env, eigen } = toolchain();
const folder = join(root, "build", "fuzz");
const settings = [
  `-DCMAKE_CXX_COMPILER=${process.env.CXX ?? "clang++-16"}`,
  "-DCMAKE_CXX_FLAGS=-fsanitize=fuzzer-no-link",
  `-DEIGEN_INCLUDE=${eigen}`,
  "-DRELATA_SANITIZE=ON",
  "-DRELATA_FUZZ=ON",
];
run("cmake", ["-B", folder, "-G", "Ninja", ...settings], { env });

for (const name of named.length > 0 ? named : ["vectors", "pack"]) {
  run("cmake", ["--build", folder, "--target", `fuzz_${name}`], { env });
  const corpus = join(folder, "corpus", name);
  mkdirSync(corpus, { recursive: true });
  const reading = name === "vectors";
  run(join(folder, "tests", "fuzz", `fuzz_${name}`), [
    corpus,
    ...(reading ? [join(root, "tests", "fixtures", "vectors")] : []),
    `-max_len=${reading ? 1000 : 24}`,
    `-max_total_time=${seconds}`,
    "-len_control=0",
    "-malloc_limit_mb=200",
    `-artifact_prefix=${folder}/${name}-`,
  ]);
}
