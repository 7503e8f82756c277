/** Bundles are the build's files, not the pack's, which a host may replace. */
export const bundlePath = (name: string): string => `assets/${name}`;
