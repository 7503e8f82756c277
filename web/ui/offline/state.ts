// All of the offline code that the first page holds. The rest is fetched after the first answer.

import { signal } from "@preact/signals";
import { release } from "./release.ts";

export type Status =
  | { is: "partial" }
  | { is: "saving"; done: number; total: number }
  | { is: "saved" }
  /** `older` if an earlier version is still stored in full. */
  | { is: "stopped"; cause: string; older?: boolean };

export const status = signal<Status>({ is: "partial" });
export const singleFile = "relata.html";
/** The npm package leaves that file out. */
export const hostsSingleFile = signal(true);

/** Browsers offer service workers only over HTTPS and on the user's own computer. */
export const canSave = release !== undefined && "serviceWorker" in navigator;

export const settled = signal(false);

/** Says that the visitor has what they came for, so that the offline code may load. */
export function settle(): void {
  settled.value = true;
}
