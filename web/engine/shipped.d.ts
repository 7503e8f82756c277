// The build writes this module beside the library, with an address for each shipped file.

export const wasm: URL;
export const packFiles: Record<string, URL>;
