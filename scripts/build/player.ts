import { join } from "node:path";
import { build } from "vite";
import { elementScript, playerPage } from "../../web/puzzle/package.ts";
import { buildInlinePage } from "./inline-page.ts";
import { dist, root } from "./run.ts";

/** The light puzzle player: a page that a set is written into, and the custom element. */
export async function buildPlayer(): Promise<void> {
  await buildInlinePage(join(root, "web", "ui", "player"), playerPage);
  await build({
    configFile: false,
    logLevel: "warn",
    root,
    publicDir: false,
    build: {
      outDir: dist,
      emptyOutDir: false,
      target: "safari16",
      rolldownOptions: {
        input: join(root, "web", "embed", "puzzles.tsx"),
        output: { format: "iife", entryFileNames: elementScript },
      },
    },
  });
}
