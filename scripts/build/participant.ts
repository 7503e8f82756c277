import { join } from "node:path";
import { participantPage } from "../../web/study/package.ts";
import { buildInlinePage } from "./inline-page.ts";
import { root } from "./run.ts";
import { buildScript } from "./script.ts";

/** The jsPsych plugin, for a script tag and for a bundler. */
async function buildPlugin(): Promise<void> {
  await buildScript({
    lib: {
      entry: join(root, "web", "embed", "jspsych.tsx"),
      name: "jsPsychRelata",
      formats: ["iife", "es"],
      fileName: (format) => `relata-jspsych.${format === "es" ? "mjs" : "js"}`,
    },
    rolldownOptions: {
      external: ["jspsych"],
      output: { globals: { jspsych: "jsPsychModule" }, codeSplitting: false },
    },
  });
}

export async function buildParticipant(): Promise<void> {
  await buildInlinePage(join(root, "web", "ui", "participant"), participantPage);
  await buildPlugin();
}
