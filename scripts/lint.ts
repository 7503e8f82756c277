// Runs every static check, or only those named as arguments. It needs a built module.

import { execFile, execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { cmake } from "./build/core.ts";
import { root, run } from "./build/run.ts";
import { condaEnvironment, toolchain } from "./build/toolchain.ts";
import { importCycles, wrongDependencies } from "./lint/dependencies.ts";

process.chdir(root);

function files(...patterns: string[]): string[] {
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", ...patterns];
  return execFileSync("git", args, { encoding: "utf8" }).split("\0").filter(existsSync);
}

/** A program from PyPI, installed at its pinned version on first use. */
function tool(name: string): string {
  const folder = join(root, ".cache", "lint");
  const list = join("scripts", "lint", "requirements.txt");
  const stamp = join(folder, "requirements.txt");
  const wanted = readFileSync(list, "utf8");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted) {
    run("python3", ["-m", "venv", "--clear", folder]);
    run(join(folder, "bin", "pip"), ["install", "--quiet", "--requirement", list]);
    writeFileSync(stamp, wanted);
  }
  return join(folder, "bin", name);
}

function passes(command: string, ...args: string[]): boolean {
  return spawnSync(command, args, { stdio: "inherit" }).status === 0;
}

/** Reads the code as the WebAssembly build does, which is the only one that has the bindings. */
async function clangTidy(): Promise<boolean> {
  cmake("wasm", ["relata"], ["-DRELATA_FETCH_GOOGLETEST=ON"]);
  const flags = execFileSync("em++", ["--cflags", "-msimd128", "-msse4.1", "-fwasm-exceptions"], {
    env: toolchain().env,
    encoding: "utf8",
  });
  // Emscripten, not Clang, provides SSE for WebAssembly.
  const args = ["--quiet", "-p", join("build", "wasm"), "--removed-arg=-msse4.1"];
  for (const flag of flags.trim().split(/\s+/)) args.push(`--extra-arg=${flag}`);
  const waiting = files("*.cpp");
  let clean = true;
  async function work(): Promise<void> {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      await promisify(execFile)(tool("clang-tidy"), [...args, file]).catch(({ stdout, stderr }) => {
        console.log(stdout || stderr);
        clean = false;
      });
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return clean;
}

function dependencies(): boolean {
  const read = (...patterns: string[]) =>
    new Map(files(...patterns).map((file) => [file, readFileSync(file, "utf8")]));
  const scripts = read("web/*.ts", "web/*.tsx");
  const faults = [...scripts, ...read("wasm/*.cpp", "wasm/*.h")]
    .flatMap(([file, source]) => wrongDependencies(file, source))
    .concat(importCycles(scripts));
  for (const fault of faults) console.log(fault);
  return faults.length === 0;
}

function actionlint(): boolean {
  const bin = condaEnvironment(
    join(root, ".cache", "actionlint"),
    join("scripts", "lint", "environment.yml"),
    "actionlint comes from conda-forge. Install micromamba, mamba or conda and run this again.",
  );
  return passes(join(bin, "actionlint"), ...files(".github/workflows/*.yml"));
}

const checks: Record<string, () => boolean | Promise<boolean>> = {
  biome: () => passes("npx", "biome", "ci", "--error-on-warnings"),
  tsc: () => passes("npx", "tsc"),
  dependencies,
  actionlint,
  ruff: () =>
    [["check"], ["format", "--check"]].every((args) =>
      passes(tool("ruff"), ...args, ...files("*.py")),
    ),
  // Scripts import the modules beside them, so each folder is a program of its own.
  mypy: () =>
    [...new Set(files("scripts/*.py").map(dirname))]
      .map((folder) => passes(tool("mypy"), ...files(`:(glob)${folder}/*.py`)))
      .every(Boolean),
  "clang-format": () =>
    passes(tool("clang-format"), "--dry-run", "--Werror", ...files("*.cpp", "*.h")),
  "clang-tidy": clangTidy,
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(checks)) {
  const check = checks[name];
  if (!check) throw new Error(`No check "${name}". Checks: ${Object.keys(checks).join(", ")}`);
  const passed = await check();
  console.log(`${name}: ${passed ? "passed" : "FAILED"}`);
  if (!passed) process.exitCode = 1;
}
