import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { output, root, run } from "./run.ts";

export interface Toolchain {
  env: NodeJS.ProcessEnv;
  /** The folder that holds Eigen/Core. */
  eigen: string;
}

const environment = join(root, ".cache", "toolchain");

function atLeast(command: string, wanted: string): boolean {
  const version = output(command, ["--version"])?.match(/\d+\.\d+\.\d+/)?.[0];
  return version !== undefined && version.localeCompare(wanted, "en", { numeric: true }) >= 0;
}

function onPath(): Toolchain | undefined {
  const eigen = [process.env.CONDA_PREFIX, "/usr", "/usr/local", "/opt/homebrew"]
    .flatMap((prefix) => (prefix ? join(prefix, "include", "eigen3") : []))
    .find((folder) => existsSync(join(folder, "Eigen", "Core")));
  const recent = atLeast("emcc", "3.1.58") && atLeast("cmake", "3.25") && atLeast("ninja", "1.10");
  return eigen && recent ? { env: {}, eigen } : undefined;
}

/** Makes the conda environment that `file` lists, unless it is up to date. Returns its bin. */
export function condaEnvironment(folder: string, file: string, withoutConda: string): string {
  const wanted = readFileSync(join(root, file), "utf8");
  const stamp = join(folder, "environment.yml");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted) {
    const manager = ["micromamba", "mamba", "conda"].find((name) => output(name, ["--version"]));
    if (!manager) {
      console.error(withoutConda);
      process.exit(1);
    }
    rmSync(folder, { recursive: true, force: true });
    run(manager, ["env", "create", "--yes", "--prefix", folder, "--file", file]);
    writeFileSync(stamp, wanted);
  }
  return join(folder, "bin");
}

function fromConda(): Toolchain {
  const bin = condaEnvironment(
    environment,
    "environment.yml",
    "Relata's core is compiled from C++. Install micromamba, mamba or conda and run this again,\n" +
      "or put Emscripten 3.1.58 or later, CMake 3.25 or later, Ninja and Eigen on your system.",
  );
  return {
    // The environment has a Node of its own; the user's stays first.
    env: {
      PATH: [dirname(process.execPath), bin, process.env.PATH].join(delimiter),
      CONDA_PREFIX: environment,
      EMSDK_PYTHON: join(bin, "python3"),
    },
    eigen: join(environment, "include", "eigen3"),
  };
}

/** The C++ tools on PATH when they are recent enough, and otherwise an environment of our own. */
export function toolchain(): Toolchain {
  const { env, eigen } = (!existsSync(environment) && onPath()) || fromConda();
  return { env: { ...process.env, ...env }, eigen };
}
