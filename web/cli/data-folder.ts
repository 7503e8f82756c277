import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import type { DataFolder } from "../datasets/folder.ts";
import { root } from "./files.ts";

/** A folder on disk, for the readers of data sets. */
export function diskFolder(base: string): DataFolder {
  return {
    read: (path) => readFile(resolve(base, path)),
    async list(folder) {
      if (!existsSync(join(base, folder))) return [];
      const paths = await readdir(join(base, folder), { recursive: true });
      return paths.map((path) => join(folder, path).replaceAll(sep, "/"));
    },
  };
}

/** The project's own training material. */
export const sourcesFolder = diskFolder(join(root, "models", "sources"));
