import { expect, test } from "vitest";
import { importCycles, wrongDependencies } from "../../../scripts/lint/dependencies.ts";

test.each([
  ["web/study/x.ts", 'import type { Engine } from "../engine/engine.ts";', "web/engine"],
  ["web/study/deep/x.ts", 'await import("../../engine/engine.ts");', "web/engine"],
  ["web/tables/x.ts", 'export * from "../study/study.ts";', "web/study"],
  ["web/engine/x.ts", 'import { readFile } from "node:fs";', "node"],
  ["web/analysis/x.ts", 'import { signal } from "@preact/signals";', "preact"],
  ["wasm/lexicon/x.cpp", '#include "relations/bart.h"', "wasm/relations"],
  ["wasm/network/x.h", '#include "../lexicon/scan.h"', "wasm/lexicon"],
  ["wasm/models/x.cpp", "#include <emscripten/bind.h>", "emscripten"],
])("%s may not hold %s", (file, source, layer) => {
  expect(wrongDependencies(file, source)).toEqual([expect.stringContaining(`not use ${layer}`)]);
});

test.each([
  ["web/ui/x.tsx", 'import { h } from "preact"; import "../engine/types.ts"; import "./x.css";'],
  ["web/tables/x.ts", '// import "../ui/App.tsx"\nimport Papa from "papaparse";'],
  ["wasm/models/x.cpp", '#include <Eigen/Core>\n#include <vector>\n#include "lexicon/scan.h"'],
])("%s may hold %s", (file, source) => {
  expect(wrongDependencies(file, source)).toEqual([]);
});

test("a new folder has to be given its place", () => {
  expect(wrongDependencies("web/other/x.ts", "")).toEqual([expect.stringContaining("not listed")]);
});

test("a ring of imports is named, even if it is of types", () => {
  const sources = new Map([
    ["web/ui/a.ts", 'import "./b.ts"; import "./c.ts";'],
    ["web/ui/b.ts", 'import type { A } from "./a.ts"; import "./c.ts";'],
    ["web/ui/c.ts", ""],
  ]);
  expect(importCycles(sources)).toEqual(["import cycle: web/ui/a.ts → web/ui/b.ts → web/ui/a.ts"]);
});
