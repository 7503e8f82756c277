// The address "#/path?name=value" is the app's state. A hash works on any host and from a file.

import { signal } from "@preact/signals";

function read(): { path: string; params: URLSearchParams } {
  const [, path = "", query = ""] = location.hash.match(/^#\/?([^?]*)\??(.*)$/) ?? [];
  return { path, params: new URLSearchParams(query) };
}

export const address = signal(read());

addEventListener("hashchange", () => {
  address.value = read();
});

/** Changes parameters; undefined removes one. `push` adds a step for the Back button. */
export function setParams(changes: Record<string, string | undefined>, push = false): void {
  const { path, params } = read();
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) params.delete(name);
    else params.set(name, value);
  }
  const query = params.toString();
  history[push ? "pushState" : "replaceState"](null, "", `#/${path}${query && `?${query}`}`);
  address.value = read();
}

/** Whether links to this copy of the site would work for anyone else. */
export function isHosted(): boolean {
  // relata.html has none of the pages that links open beside it.
  if (import.meta.env.MODE === "single-file") return false;
  const local = /^(localhost|.*\.localhost|127\..*|\[::1\]|0\.0\.0\.0)$/;
  return location.protocol.startsWith("http") && !local.test(location.hostname);
}
