// Answers with stored files. The page stores them (saving.ts), and the worker belongs to no one
// build, so a new worker can take over open pages without their noticing.

import { CopyCache } from "./copy-cache.ts";
import { appPage, isNamedByHash, packManifest, pathIn } from "./formats.ts";

interface WorkerEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

// TypeScript's worker declarations cannot share a program with those of the DOM.
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
/** The site's files whose names hold no hash. The build fills this in. */
declare const FIXED_NAMES: string[];

/** How long someone who has everything waits for a network that does not answer. */
const patienceMs = 3000;

const copyCache = new CopyCache(self.registration.scope);
/** Broken storage must not break a site that can be reached. */
const nothing = () => undefined;

async function storedFirst(request: Request, path: string): Promise<Response> {
  return (await copyCache.read(path, request.integrity).catch(nothing)) ?? fetch(request);
}

async function networkFirst(request: Request, path: string): Promise<Response> {
  const cache = request.cache === "reload" ? "reload" : "no-cache";
  // The page checks the hash. Here, a different file must not look like a lost connection.
  const served = fetch(
    request.integrity ? new Request(request, { integrity: "", cache }) : request,
  );
  const usable = served.then(
    (response) => (response.status === 404 || response.status >= 500 ? undefined : response),
    nothing,
  );
  const copy = await copyCache.copy().catch(nothing);
  const waits = [usable];
  if (copy?.holds === "all" && cache !== "reload") {
    waits.push(new Promise((giveUp) => setTimeout(giveUp, patienceMs)));
  }
  const hash = copy?.files.find((file) => file.path === path)?.hash;
  return (await Promise.race(waits)) ?? (await copyCache.read(path, hash).catch(nothing)) ?? served;
}

function answer(request: Request): Promise<Response> | undefined {
  const path = pathIn(copyCache.site, request.url);
  if (!path || request.method !== "GET") return undefined;
  const fresh = request.cache === "reload";
  if (isNamedByHash(path)) return fresh ? undefined : storedFirst(request, path);
  if (!FIXED_NAMES.includes(path)) return undefined;
  // The host is asked for its pack even so, because it may serve another with the same build.
  if (request.integrity && path !== packManifest && !fresh) return storedFirst(request, path);
  // The page is asking what the host has now. A navigation with this mode is a plain visit.
  if (request.cache === "no-store" && request.mode !== "navigate") return undefined;
  return networkFirst(request, path);
}

/** Another tab may still be running the build before, so its files stay until that has closed. */
async function tidy(): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => pathIn(copyCache.site, url) === appPage).length > 1) return;
  await copyCache.tidy();
}

self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(copyCache.exclusively(tidy)));
self.addEventListener("fetch", (event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});
