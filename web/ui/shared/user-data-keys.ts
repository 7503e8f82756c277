// Whether the user has data of their own. The code that reads it is fetched only if so.

import { signal } from "@preact/signals";

export const taughtKey = "relata-taught";
/** Set if the user lets taught relations bear on analogies. */
export const inAnalogiesKey = "relata-taught-in-analogies";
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
export const inAnalogies = signal(stored(inAnalogiesKey) !== null);
/** Undefined until the stored relations have been read. */
export const taughtNames = signal<{ name: string; converse: string }[] | undefined>(
  stored(taughtKey) === null ? [] : undefined,
);

/** Goes up when the pack or the taught relations change, and with them the engine's replies. */
export const edition = signal(0);

function store(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    // The choice then lasts for this visit.
  }
}

/** Null for the shipped pack. */
export function setUserPackName(name: string | null): void {
  store(userPackKey, name);
  userPackName.value = name;
}

export function setInAnalogies(wanted: boolean): void {
  store(inAnalogiesKey, wanted ? "1" : null);
  inAnalogies.value = wanted;
}

addEventListener("storage", () => {
  userPackName.value = stored(userPackKey);
  inAnalogies.value = stored(inAnalogiesKey) !== null;
});
