import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

const pageSize = 50;

interface Props<Entry> {
  entries: Entry[];
  children(shown: Entry[]): ComponentChildren;
}

/** Shows a long list a part at a time, so that thousands of rows never reach the page at once. */
export function Paged<Entry>({ entries, children }: Props<Entry>) {
  const [count, setCount] = useState(pageSize);
  return (
    <>
      {children(entries.slice(0, count))}
      {entries.length > count && (
        <p>
          <button type="button" class="quiet" onClick={() => setCount(count + 4 * pageSize)}>
            Show more ({(entries.length - count).toLocaleString("en")} left)
          </button>
        </p>
      )}
    </>
  );
}
