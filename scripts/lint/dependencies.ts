// Dependencies point one way. Each folder of web/ and wasm/ lists all that it may use.

import { posix } from "node:path";
import { parseSync } from "vite";

const allowed: Record<string, string[]> = {
  "web/items": [],
  "web/engine": ["build/wasm"],
  "web/study": ["web/items"],
  "web/puzzle": ["web/items"],
  "web/evaluate": ["web/items", "web/study", "web/puzzle", "web/engine"],
  "web/ui": ["web/items", "web/study", "web/puzzle", "web/evaluate", "web/engine", "preact"],
  "web/embed": ["web/items", "web/study", "web/puzzle", "web/ui", "preact"],
  "web/cli": ["web/items", "web/study", "web/puzzle", "web/evaluate", "web/engine", "node"],
  "wasm/common": [],
  "wasm/lexicon": ["wasm/common"],
  "wasm/relations": ["wasm/common", "wasm/lexicon"],
  "wasm/inference": ["wasm/common", "wasm/lexicon", "wasm/relations"],
  "wasm/network": ["wasm/common"],
  "wasm/bindings": [
    ...["wasm/common", "wasm/lexicon", "wasm/relations", "wasm/inference", "wasm/network"],
    "emscripten",
  ],
};

const layerOf = (path: string): string => path.split("/").slice(0, 2).join("/");

function importsOf(file: string, source: string): string[] {
  const { staticImports, staticExports, dynamicImports } = parseSync(file, source).module;
  return [
    ...staticImports.map(({ moduleRequest }) => moduleRequest.value),
    ...staticExports.flatMap(({ entries }) => entries.flatMap((e) => e.moduleRequest?.value ?? [])),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => source.slice(start + 1, end - 1)),
  ];
}

/** The layers and the restricted libraries that a TypeScript file uses. */
function scriptUses(file: string, source: string): string[] {
  return importsOf(file, source).flatMap((name) => {
    if (name.startsWith("node:")) return "node";
    if (/^@?preact\b/.test(name)) return "preact";
    if (!name.startsWith(".")) return [];
    const path = posix.join(posix.dirname(file), name);
    // Data is no layer.
    return path === "package.json" || path.startsWith("models/") ? [] : layerOf(path);
  });
}

function cppUses(file: string, source: string): string[] {
  return [...source.matchAll(/^\s*#\s*include\s*(["<])([^">]+)/gm)].flatMap(
    ([, mark, name = ""]) => {
      if (name.startsWith("emscripten")) return "emscripten";
      const beside = name.startsWith(".") || !name.includes("/");
      const layer = layerOf(posix.join(beside ? posix.dirname(file) : "wasm", name));
      return mark === '"' || layer in allowed ? layer : [];
    },
  );
}

/** What is wrong with one file's imports or includes. `file` is its path in the checkout. */
export function wrongDependencies(file: string, source: string): string[] {
  const layer = layerOf(file);
  const mayUse = allowed[layer];
  if (!mayUse) return [`${file}: ${layer} is not listed in scripts/lint/dependencies.ts`];
  const used = new Set((file.startsWith("wasm/") ? cppUses : scriptUses)(file, source));
  return [...used]
    .filter((other) => other !== layer && !mayUse.includes(other))
    .map((other) => `${file}: ${layer} must not use ${other}`);
}
