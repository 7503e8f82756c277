import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { build } from "vite";
import {
  appPage,
  type FileList,
  integrityOf,
  isNamedByHash,
  listFile,
  listFormat,
  packManifest,
  type SiteFile,
  workerFile,
} from "../../web/ui/offline/formats.ts";
import type { Release } from "../../web/ui/offline/release.ts";
import { dist, root } from "./run.ts";

const source = join(root, "web", "ui", "offline");
export const singleFile = "relata.html";
const stampPattern =
  /<script type="application\/json" id="release">.*?<\/script><script>.*?<\/script>/;

/** The files that a browser needs, by their paths in the site. */
export function siteFiles(site: string): string[] {
  return readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(site, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => ![workerFile, listFile, singleFile].includes(path))
    .sort();
}

/** The files that the app gets through `fetchAsset`: no code of its own, and no icons. */
export function assetFiles(site: string): string[] {
  const installation = readdirSync(join(source, "public"));
  return siteFiles(site).filter(
    (path) => path !== appPage && !path.startsWith("assets/") && !installation.includes(path),
  );
}

/** A link to a question will need this file, so its download starts beside the app's own code. */
function headStart(path: string, { pins }: Release): string {
  const bytes = `fetch("${path}", { integrity: "${pins[path]}" }).then((r) => r.arrayBuffer()).catch(() => {})`;
  return `<script>if (location.hash.startsWith("#/?")) earlyFiles = new Map([["${path}", ${bytes}]])</script>`;
}

/** Names the release after its files, writes that into index.html, and lists the files. */
export async function stampRelease(site: string): Promise<void> {
  async function describe(path: string): Promise<SiteFile> {
    const bytes = readFileSync(join(site, path));
    return { path, hash: await integrityOf(bytes), bytes: bytes.length };
  }
  const page = readFileSync(join(site, appPage), "utf8").replace(stampPattern, "");
  const others = await Promise.all(
    siteFiles(site)
      .filter((path) => path !== appPage)
      .map(describe),
  );
  const pinned = assetFiles(site).filter((path) => !isNamedByHash(path));
  const release: Release = {
    id: await integrityOf(Buffer.from(JSON.stringify([page, others]))),
    pins: Object.fromEntries(
      others.filter(({ path }) => pinned.includes(path)).map(({ path, hash }) => [path, hash]),
    ),
  };
  const stamp = `<script type="application/json" id="release">${JSON.stringify(release)}</script>`;
  const early = headStart("relata.wasm", release);
  writeFileSync(join(site, appPage), page.replace("<script", `${stamp}${early}<script`));
  const files = [
    await describe(appPage),
    ...others.filter(({ path }) => !path.startsWith("pack/")),
  ];
  const list: FileList = { ...listFormat, release: release.id, files };
  writeFileSync(join(site, listFile), JSON.stringify(list));
}

/** What makes the site an app. It lists the other steps' files, so it follows them. */
export async function buildOffline(): Promise<void> {
  cpSync(join(source, "public"), dist, { recursive: true });
  const fixedNames = siteFiles(dist).filter(
    (path) => !/^(assets|pack)\//.test(path) || path === packManifest,
  );
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    define: { FIXED_NAMES: JSON.stringify(fixedNames) },
    build: {
      outDir: dist,
      emptyOutDir: false,
      rolldownOptions: {
        input: join(source, "service-worker.ts"),
        output: { format: "iife", entryFileNames: workerFile },
      },
    },
  });
  await stampRelease(dist);
}
