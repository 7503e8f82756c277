// Which build of the site this page belongs to. The build writes that into index.html.

export interface Release {
  id: string;
  /** Hashes of the files whose names stay the same from one build to the next. */
  pins: Record<string, string>;
}

const stamp = document.getElementById("release")?.textContent;

/** Undefined in relata.html, and in a site built without the "offline" step. */
export const release: Release | undefined = stamp ? JSON.parse(stamp) : undefined;
