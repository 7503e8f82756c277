import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Rolldown } from "vite";
import { participantPage } from "../../web/study/package.ts";
import { dist, root } from "./run.ts";

const folder = join(root, "web", "ui", "participant");

/** The participant page, as one file that a study is written into. */
async function buildPage(): Promise<void> {
  const { output } = (await build({
    configFile: false,
    logLevel: "warn",
    root: folder,
    build: {
      write: false,
      // Participants' phones may be older than researchers' computers.
      target: "safari16",
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: { input: join(folder, "main.tsx"), output: { format: "iife" } },
    },
  })) as Rolldown.RolldownOutput;
  const style = output
    .flatMap((file) => (file.type === "asset" ? String(file.source) : []))
    .join("");
  const script = output[0].code;
  if (/<\/script|<!--/i.test(script)) throw new Error("The participant script cannot be inlined.");
  const page = readFileSync(join(folder, "page.html"), "utf8")
    .replace("<!-- style -->", () => `<style>${style}</style>`)
    .replace("<!-- script -->", () => `<script>${script}</script>`);
  mkdirSync(dist, { recursive: true });
  writeFileSync(join(dist, participantPage), page);
}

/** The jsPsych plugin, for a script tag and for a bundler. */
async function buildPlugin(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    root,
    publicDir: false,
    build: {
      outDir: dist,
      emptyOutDir: false,
      target: "safari16",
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
    },
  });
}

export async function buildParticipant(): Promise<void> {
  await buildPage();
  await buildPlugin();
}
