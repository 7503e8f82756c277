import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../../../scripts/build/run.ts";

/** The built command line, as users run it. */
export const bundle = join(root, "build", "lib", "relata.js");

export function relata(args: string[], input = "") {
  const ran = spawnSync(process.execPath, [bundle, ...args], { input, encoding: "utf8" });
  const lines = () =>
    ran.stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  return { ...ran, lines };
}
