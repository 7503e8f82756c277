// `npm run relata`: builds if anything is missing or older than its sources, then runs the bundle.
// Plain JavaScript, because on a fresh clone no package is installed yet.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const bundle = join(root, "build", "lib", "relata.js");
const products = [
  bundle,
  join(root, "dist", "index.html"),
  join(root, "build", "wasm", "relata.wasm"),
];
const sources = [
  "web",
  "wasm",
  "models",
  "scripts/build",
  "docs/guides",
  "CMakeLists.txt",
  "package.json",
];

/** @type {(path: string, time: number) => boolean} */
function changedSince(path, time) {
  const status = statSync(path, { throwIfNoEntry: false });
  if (!status) return false;
  if (status.mtimeMs > time) return true;
  return (
    status.isDirectory() && readdirSync(path).some((name) => changedSince(join(path, name), time))
  );
}

const built = statSync(join(root, "build", "built"), { throwIfNoEntry: false });
if (
  !built ||
  !products.every(existsSync) ||
  sources.some((path) => changedSince(join(root, path), built.mtimeMs))
) {
  console.error("Building Relata. The first build takes a few minutes.");
  // Standard output is kept for results.
  const { status } = spawnSync("npm run -s build", {
    cwd: root,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}
await import(pathToFileURL(bundle).href);
