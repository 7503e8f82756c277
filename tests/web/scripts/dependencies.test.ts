import { expect, test } from "vitest";
import { wrongDependencies } from "../../../scripts/lint/dependencies.ts";

test.each([
  ["web/study/x.ts", 'import type { Engine } from "../engine/engine.ts";', "web/engine"],
  ["web/puzzle/deep/x.ts", 'await import("../../engine/engine.ts");', "web/engine"],
  ["web/items/x.ts", 'export * from "../study/study.ts";', "web/study"],
  ["web/engine/x.ts", 'import { readFile } from "node:fs";', "node"],
  ["web/evaluate/x.ts", 'import { signal } from "@preact/signals";', "preact"],
  ["wasm/lexicon/x.cpp", '#include "relations/bart.h"', "wasm/relations"],
  ["wasm/network/x.h", '#include "../lexicon/scan.h"', "wasm/lexicon"],
  ["wasm/inference/x.cpp", "#include <emscripten/bind.h>", "emscripten"],
])("%s may not hold %s", (file, source, layer) => {
  expect(wrongDependencies(file, source)).toEqual([expect.stringContaining(`not use ${layer}`)]);
});

test.each([
  ["web/ui/x.tsx", 'import { h } from "preact"; import "../engine/types.ts"; import "./x.css";'],
  ["web/items/x.ts", '// import "../ui/App.tsx"\nimport Papa from "papaparse";'],
  ["wasm/inference/x.cpp", '#include <Eigen/Core>\n#include <vector>\n#include "lexicon/scan.h"'],
])("%s may hold %s", (file, source) => {
  expect(wrongDependencies(file, source)).toEqual([]);
});

test("a new folder has to be given its place", () => {
  expect(wrongDependencies("web/other/x.ts", "")).toEqual([expect.stringContaining("not listed")]);
});
