/**
 * Reports long work on standard error: in place on a terminal, and otherwise a line every few
 * seconds. A call without arguments clears it.
 */
export function progressLine(): (stage?: string, share?: number) => void {
  const { stderr } = process;
  const pause = stderr.isTTY ? 100 : 5000;
  let last = performance.now();
  return (stage, share = 0) => {
    if (stage && performance.now() - last < pause) return;
    last = performance.now();
    const text = stage ? `${stage}: ${Math.floor(100 * share)}%` : "";
    stderr.write(stderr.isTTY ? `\r\x1b[K${text}` : text && `${text}\n`);
  };
}
