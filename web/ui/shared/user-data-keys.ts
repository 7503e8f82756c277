// Whether the user has data of their own. The code that reads it is fetched only if so.

import { signal } from "@preact/signals";

export const taughtKey = "relata-taught";
/** Holds the name of the user's own pack while it is in use. */
export const userPackKey = "relata-own-pack";

/** Null as well where a frame or a setting denies storage. */
export function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export const userPackName = signal(stored(userPackKey));

addEventListener("storage", () => {
  userPackName.value = stored(userPackKey);
});
