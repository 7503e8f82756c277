// Dependencies point one way. Each folder of web/ and wasm/ lists all that it may use.

import { posix } from "node:path";
import { parseSync } from "vite";

const web = (names: string): string[] => names.split(" ").map((name) => `web/${name}`);
const wasm = (names: string): string[] => names.split(" ").map((name) => `wasm/${name}`);

const basics = web("text formats tables statistics");
const features = [
  ...basics,
  ...web("engine predictions stimuli datasets charts study puzzle analysis reproduce family"),
];

const allowed: Record<string, string[]> = {
  "web/text": [],
  "web/formats": web("text"),
  "web/storage": web("formats"),
  "web/tables": web("text formats"),
  "web/statistics": web("text tables"),
  "web/engine": ["build/wasm", ...web("text statistics")],
  "web/charts": [...basics, ...web("engine")],
  "web/family": [...basics, ...web("engine")],
  "web/stimuli": [...basics, ...web("engine")],
  "web/predictions": [...basics, ...web("engine")],
  "web/datasets": [...basics, ...web("engine predictions")],
  "web/study": basics,
  "web/puzzle": [...basics, ...web("storage engine predictions")],
  "web/analysis": [...basics, ...web("engine predictions charts study")],
  "web/reproduce": [...basics, ...web("engine predictions charts datasets analysis")],
  "web/ui": [...features, ...web("storage"), "preact"],
  "web/embed": [...basics, ...web("storage study puzzle ui"), "preact"],
  "web/cli": [...features, "node"],
  "wasm/common": [],
  "wasm/pack": wasm("common"),
  "wasm/lexicon": wasm("common pack"),
  "wasm/relations": wasm("common pack lexicon"),
  "wasm/models": wasm("common pack lexicon relations"),
  "wasm/mapping": wasm("common lexicon relations models"),
  "wasm/network": wasm("common"),
  "wasm/bindings": [...wasm("common pack lexicon relations models mapping network"), "emscripten"],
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

/** Each ring of files that import one another, types and lazy imports included. */
export function importCycles(sources: Map<string, string>): string[] {
  const cycles: string[] = [];
  const finished = new Set<string>();
  function visit(file: string, path: string[]): void {
    if (path.includes(file)) {
      cycles.push(`import cycle: ${[...path.slice(path.indexOf(file)), file].join(" → ")}`);
      return;
    }
    const source = sources.get(file);
    if (source === undefined || finished.has(file)) return;
    for (const name of importsOf(file, source)) {
      visit(posix.join(posix.dirname(file), name), [...path, file]);
    }
    finished.add(file);
  }
  for (const file of sources.keys()) visit(file, []);
  return cycles;
}
