/** Browser storage. Many frames block it; then nothing is kept, and the puzzles still play. */
export function browserStore(name: string) {
  const key = `relata-puzzles:${name}`;
  return {
    key,
    load(): string | null {
      try {
        return localStorage.getItem(key);
      } catch {
        return null;
      }
    },
    /** Whether it was kept. */
    save(text: string): boolean {
      try {
        localStorage.setItem(key, text);
        return true;
      } catch {
        return false;
      }
    },
  };
}
