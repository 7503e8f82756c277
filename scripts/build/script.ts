import { type BuildEnvironmentOptions, build } from "vite";
import { dist, root } from "./run.ts";

/** A script for other people's pages, added to the built site. */
export async function buildScript(options: BuildEnvironmentOptions): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    root,
    publicDir: false,
    build: { outDir: dist, emptyOutDir: false, target: "safari16", ...options },
  });
}
