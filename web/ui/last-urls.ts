// A screen's state is its address. The menus lead back to where each screen was left.

import { address } from "./shared/url.ts";

const queries = new Map<string, string>();

address.subscribe(({ path, params }) => {
  // A framed screen has no menu, so to return to that state would be a dead end.
  if (!params.has("embed")) queries.set(path, params.toString());
});

/** Where a menu's entry leads. That of the screen on show leads to its start. */
export function lastUrl(path: string): string {
  const query = path !== address.value.path && queries.get(path);
  return query ? `#/${path}?${query}` : `#/${path}`;
}
