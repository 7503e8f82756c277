// A module of its own, so that only those who map fetch the list.

import listed from "./precedents.json" with { type: "json" };

/** Each source concept's partners, with commas between them. */
export const partners: Record<string, string> = listed;
