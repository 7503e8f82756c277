// What an instructor pastes into a course page.

import { toUrlPayload } from "../formats/url-payload.ts";
import { escapeMarkup, scriptJson } from "../text/markup.ts";
import { playable } from "./problems.ts";
import type { PuzzleSet } from "./set.ts";

/** The set follows the "#", which browsers never send to a server. Throws `UrlTooLong`. */
export async function setUrl(set: PuzzleSet, playerUrl: string): Promise<string> {
  return `${playerUrl}#${await toUrlPayload(playable(set))}`;
}

export const elementMarkup = (set: PuzzleSet): string =>
  `<relata-puzzles><script type="application/json">${scriptJson(playable(set))}</script></relata-puzzles>`;

export const elementSnippet = (set: PuzzleSet, scriptUrl: string): string =>
  `<script src="${escapeMarkup(scriptUrl)}" defer></script>\n${elementMarkup(set)}`;
