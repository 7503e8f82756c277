import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type InlineConfig, type Rolldown } from "vite";
import { dist } from "./run.ts";

/** A folder's main.tsx as one classic script, and its styles. */
export async function bundlePage(folder: string, config: InlineConfig = {}) {
  const { output } = (await build({
    ...config,
    configFile: false,
    logLevel: "warn",
    root: folder,
    build: {
      write: false,
      // Students' and participants' phones may be old.
      target: "safari16",
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: {
        input: join(folder, "main.tsx"),
        // Vite's helper for dynamic imports names it, but has nothing to load here.
        transform: { define: { "import.meta": "{}" } },
        output: { format: "iife" },
      },
    },
  })) as Rolldown.RolldownOutput;
  const style = output
    .flatMap((file) => (file.type === "asset" ? String(file.source) : []))
    .join("");
  return { style, script: output[0].code };
}

/** A folder's page.html, with its main.tsx and styles written in, as one file of the site. */
export async function buildInlinePage(folder: string, name: string): Promise<void> {
  const { style, script } = await bundlePage(folder);
  if (/<\/script|<!--/i.test(script)) throw new Error(`The script of ${name} cannot be inlined.`);
  const page = readFileSync(join(folder, "page.html"), "utf8")
    .replace("<!-- style -->", () => `<style>${style}</style>`)
    .replace("<!-- script -->", () => `<script>${script}</script>`);
  mkdirSync(dist, { recursive: true });
  writeFileSync(join(dist, name), page);
}
