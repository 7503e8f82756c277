import { join } from "node:path";
import { elementScript, playerPage } from "../../web/puzzle/package.ts";
import { buildInlinePage } from "./inline-page.ts";
import { root } from "./run.ts";
import { buildScript } from "./script.ts";

/** The light puzzle player: a page that a set is written into, and the custom element. */
export async function buildPlayer(): Promise<void> {
  await buildInlinePage(join(root, "web", "ui", "player"), playerPage);
  await buildScript({
    rolldownOptions: {
      input: join(root, "web", "embed", "puzzles.tsx"),
      output: { format: "iife", entryFileNames: elementScript },
    },
  });
}
