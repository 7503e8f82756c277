// Whether the user has data of their own. The code that reads it is fetched only if so.

import { signal } from "@preact/signals";

export const taughtKey = "relata-taught";
/** Holds the name of the user's own pack while it is in use. */
export const ownPackKey = "relata-own-pack";

/** Null as well where a frame or a setting denies storage. */
export function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export const ownPackName = signal(stored(ownPackKey));

addEventListener("storage", () => {
  ownPackName.value = stored(ownPackKey);
});
