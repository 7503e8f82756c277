// The peers are optional. A benchmark leaves out the rows of one that is not installed.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../../build/run.ts";

export const peersFolder = join(root, ".cache", "peers");
const ownPython = join(peersFolder, "python", "bin", "python");

export function installPeers(): void {
  const tensorflow = ["@tensorflow/tfjs-core", "@tensorflow/tfjs-backend-wasm"];
  run("npm", ["install", "--prefix", peersFolder, ...tensorflow]);
  run("python3", ["-m", "venv", join(peersFolder, "python")]);
  run(ownPython, ["-m", "pip", "install", "-q", "gensim", "faiss-cpu", "scikit-learn"]);
}

/** A Python that has gensim, faiss and scikit-learn, if there is one. */
export function peerPython(): string | undefined {
  return process.env.RELATA_PYTHON ?? (existsSync(ownPython) ? ownPython : undefined);
}
