// The library's interface. web/engine/browser.ts and web/cli/library.ts add `open` to it.

export { findRelation } from "./asking/relations.ts";
export { fillIn, fillInText } from "./asking/sentences.ts";
export { type Core, loadCore } from "./core.ts";
export { Engine } from "./engine.ts";
export { type ErrorDetails, type ErrorKind, RelataError } from "./errors.ts";
export * from "./mapping/types.ts";
export * from "./stimuli/types.ts";
export * from "./types.ts";
