// Keeps this browser's offline copy in step with the site.

import { CopyCache } from "./copy-cache.ts";
import { appManifest, appPage, type Copy, copyFormat, pathIn, workerFile } from "./formats.ts";
import { release } from "./release.ts";
import { type ServedFile, saveFiles, servedFiles } from "./saving.ts";
import { hostsSingleFile, singleFile, status } from "./state.ts";

const copyCache = new CopyCache(new URL(".", location.href).href);
/** Files that are fetched in a burst are stored together, after it. */
const pauseMs = 1000;

/** The paths that this page has fetched. */
const used = new Set([appPage]);
/** The site's files, once it is known that the host serves this page's build. */
let served: ServedFile[] = [];

const saveUsed = () =>
  saveFiles(
    copyCache,
    served.filter(({ path, inBundle }) => used.has(path) || (inBundle && used.has(inBundle.path))),
  );

function watchFetches(): void {
  let timer: number | undefined;
  /** How many paths had been used when a save last failed. Its own fetches must not start another. */
  let failedAt = 0;
  async function save(): Promise<void> {
    if (used.size === failedAt) return;
    // Nobody asked for these, so a failure is not news. Saving everything reports it.
    await copyCache.exclusively(saveUsed).catch(() => (failedAt = used.size));
  }
  // A file that is fetched again counts too, since it may have been dropped as damaged.
  new PerformanceObserver((entries) => {
    for (const { name } of entries.getEntries()) used.add(pathIn(copyCache.site, name) ?? appPage);
    clearTimeout(timer);
    timer = window.setTimeout(save, pauseMs);
  }).observe({ type: "resource", buffered: true });
}

/** Resolves once a worker of this site is running. */
async function register(): Promise<ServiceWorker> {
  const { active, waiting, installing } = await navigator.serviceWorker.register(workerFile);
  const worker = active ?? waiting ?? installing;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant")
      throw new Error("The service worker did not start.");
    await new Promise((resume) => worker.addEventListener("statechange", resume, { once: true }));
  }
  return worker;
}

async function isWhole(copy: Copy | undefined): Promise<boolean> {
  return copy?.holds === "all" && (await copyCache.missing(copy.files)).length === 0;
}

function causeOf(error: unknown): string {
  const { name, message } = error as Error;
  if (name === "QuotaExceededError") return "The browser has no room left for this site.";
  if (name === "SecurityError") return "The browser does not let this site store files.";
  return name === "TypeError" ? "The site cannot be reached." : message;
}

/** A whole copy is replaced only by another whole one, in one write. */
async function update(id: string, asked: boolean): Promise<void> {
  let wanted = asked;
  let whole = false;
  try {
    const before = await copyCache.copy();
    wanted ||= before !== undefined && before.holds !== "used";
    whole = await isWhole(before);
    if (whole) status.value = { is: "saved" };
    const worker = await register();
    served = await servedFiles(id);
    const record = (holds: Copy["holds"]) =>
      copyCache.setCopy({ ...copyFormat, release: id, files: served, holds });
    if (before?.holds !== "all") {
      await saveUsed();
      await record(wanted ? "wanted" : "used");
    }
    if (wanted) {
      await saveFiles(copyCache, served, (done, total) => {
        status.value = { is: "saving", done, total };
      });
      await record("all");
    }
    if (wanted) status.value = { is: "saved" };
    // Another tab may have removed the copy.
    else if (status.value.is !== "saving") status.value = { is: "partial" };
    worker.postMessage("tidy");
  } catch (error) {
    // To be offline with everything is no failure.
    if (!wanted || status.value.is === "saved") return;
    status.value = { is: "stopped", cause: causeOf(error), older: whole };
  }
}

async function refresh(asked: boolean): Promise<void> {
  const id = release?.id ?? "";
  await copyCache
    .exclusively(() => update(id, asked))
    .catch((error) => {
      if (asked) status.value = { is: "stopped", cause: causeOf(error) };
    });
}

/** A link in index.html would have the browser fetch these before the first answer. */
function offerInstallation(): void {
  for (const [rel, href] of Object.entries({
    manifest: appManifest,
    "apple-touch-icon": "icon-full.png",
  })) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
}

let started = false;

export function start(): void {
  if (started) return;
  started = true;
  offerInstallation();
  watchFetches();
  addEventListener("online", () => refresh(false));
  refresh(false);
  fetch(singleFile, { method: "HEAD" })
    .then(
      (response) => response.status !== 404,
      () => false,
    )
    .then((hosted) => {
      hostsSingleFile.value = hosted;
    });
}

export async function saveEverything(): Promise<void> {
  const saving = refresh(true);
  start();
  // Asks the browser not to drop the files when it runs short of room.
  navigator.storage.persist().catch(() => {});
  await saving;
}

/** A file as it was stored for this page's build. */
export async function storedFile(path: string): Promise<Uint8Array | undefined> {
  const copy = await copyCache.copy();
  const files = copy && copy.release === release?.id ? copy.files : [];
  const hash = files.find((file) => file.path === path)?.hash ?? release?.pins[path];
  const stored = await copyCache.read(path, hash);
  return stored && new Uint8Array(await stored.arrayBuffer());
}

export async function removeCopy(): Promise<void> {
  served = [];
  await copyCache.exclusively(() => copyCache.clear());
}
