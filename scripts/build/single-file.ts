import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundlePage } from "./inline-page.ts";
import { assetFiles, singleFile } from "./offline.ts";
import { dist, root } from "./run.ts";

/** Course sites commonly refuse uploads over 50 MB. */
const limitBytes = 48e6;
const ui = join(root, "web", "ui");

/** Browsers neither run nor lay out a script of this type. See web/ui/offline/embedded-files.ts. */
function embedded(path: string): string {
  const base64 = gzipSync(readFileSync(join(dist, path))).toString("base64");
  return `<script type="application/gzip" id="file:${path}">${base64}</script>\n`;
}

/** The whole product as one page. It takes in the other steps' files, so it follows them. */
export async function buildSingleFile(): Promise<void> {
  const { style, script } = await bundlePage(ui, {
    mode: "single-file",
    // A page opened from a file may start a worker only from a blob.
    resolve: { alias: [{ find: /\?worker$/, replacement: "?worker&inline" }] },
  });
  const icon = readFileSync(join(ui, "icon.svg")).toString("base64");
  // "<!--" would change how the browser looks for the script's end.
  const code = script.replace(/<(?=\/script|!--)/gi, "\\x3C");
  const files = assetFiles(dist).map(embedded).join("");
  const page = readFileSync(join(ui, "index.html"), "utf8")
    .replace("./icon.svg", `data:image/svg+xml;base64,${icon}`)
    .replace("</head>", () => `<style>${style}</style></head>`)
    .replace(/<script type="module".*<\/script>/, () => `<script>${code}</script>\n${files}`);
  const bytes = Buffer.byteLength(page);
  if (bytes >= limitBytes)
    throw new Error(`${singleFile} has ${bytes} bytes, of ${limitBytes} allowed.`);
  writeFileSync(join(dist, singleFile), page);
}
