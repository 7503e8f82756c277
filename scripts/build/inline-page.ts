import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Rolldown } from "vite";
import { dist } from "./run.ts";

/** A folder's page.html, with its main.tsx and styles written in, as one file of the site. */
export async function buildInlinePage(folder: string, name: string): Promise<void> {
  const { output } = (await build({
    configFile: false,
    logLevel: "warn",
    root: folder,
    build: {
      write: false,
      // Students' and participants' phones may be old.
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
  if (/<\/script|<!--/i.test(script)) throw new Error(`The script of ${name} cannot be inlined.`);
  const page = readFileSync(join(folder, "page.html"), "utf8")
    .replace("<!-- style -->", () => `<style>${style}</style>`)
    .replace("<!-- script -->", () => `<script>${script}</script>`);
  mkdirSync(dist, { recursive: true });
  writeFileSync(join(dist, name), page);
}
