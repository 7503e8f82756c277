// A set as files. The authoring screen and `relata export` both make them here.

import { strToU8, zipSync } from "fflate";
import { escapeMarkup, scriptJson } from "../text/markup.ts";
import { playable } from "./problems.ts";
import { fitsCourseSite, suspendLimit } from "./scorm/record.ts";
import { type PuzzleSet, setId, titleOf } from "./set.ts";

/** By their paths in the built site: the empty player, and the custom element's script. */
export const playerPage = "play.html";
export const elementScript = "relata-puzzles.js";

const slot = '<script type="application/json" id="set"></script>';

/** A fixed date makes the same texts give the same bytes. */
export const zipOf = (texts: Record<string, string>): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, strToU8(text)])), {
    mtime: new Date(2020, 0, 1),
  });

/** One page that holds the player and the set. With `scorm` it reports to a course site. */
export function setPage(set: PuzzleSet, emptyPage: Uint8Array, scorm = false): string {
  const [before, after] = new TextDecoder().decode(emptyPage).split(slot);
  if (after === undefined) throw new Error(`${playerPage} is not Relata's puzzle player.`);
  const tag = `<script type="application/json" id="set"${scorm ? " data-scorm" : ""}>`;
  return `${before}${tag}${scriptJson(playable(set))}</script>${after}`;
}

function manifest(set: PuzzleSet): string {
  const title = `<title>${escapeMarkup(titleOf(set))}</title>`;
  const mastery =
    set.passMark === undefined ? "" : `<adlcp:masteryscore>${set.passMark}</adlcp:masteryscore>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="relata-${setId(set)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ${title}
      <item identifier="puzzles" identifierref="player" isvisible="true">
        ${title}${mastery}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="player" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}

export function scormPackage(set: PuzzleSet, emptyPage: Uint8Array): Uint8Array {
  const page = setPage(set, emptyPage, true);
  if (!fitsCourseSite(set)) {
    throw new Error(
      `This set is too long for SCORM 1.2, which keeps ${suspendLimit} characters of progress: about 80 typed answers. Split it, or give more puzzles options.`,
    );
  }
  return zipOf({ "imsmanifest.xml": manifest(set), "index.html": page });
}

/** The site's defaults would let a student who has seen the keys start again for a better grade. */
export const scormSettings = [
  "Allow one attempt, or grade the first attempt. Moodle’s default counts the best of any number.",
  "Turn preview off (“Disable preview mode” in Moodle). A preview shows the keys.",
  "Grade by score (“Highest grade” in Moodle), out of 100, and do not force a new attempt.",
];
