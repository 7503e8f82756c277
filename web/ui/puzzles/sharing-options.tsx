// Each way to share a set: what to do, the text or file to do it with, and a preview.

import type { ComponentChildren } from "preact";
import { UrlTooLong } from "../../formats/url-payload.ts";
import { frameSnippet } from "../../puzzle/frame.ts";
import {
  elementScript,
  playerPage,
  scormPackage,
  scormSettings,
  setPage,
} from "../../puzzle/package.ts";
import { giftQuiz } from "../../puzzle/quiz/gift.ts";
import { qtiPackage } from "../../puzzle/quiz/qti.ts";
import { type PuzzleSet, titleOf } from "../../puzzle/set.ts";
import { elementMarkup, elementSnippet, setUrl } from "../../puzzle/snippets.ts";
import { worksheet } from "../../puzzle/worksheet.ts";
import { fileStem } from "../../text/file-name.ts";
import { fetchAsset } from "../shared/assets.ts";
import { download } from "../shared/download.ts";
import { Notice } from "../shared/Notice.tsx";
import { isHosted } from "../shared/url.ts";
import { CopyBox } from "./CopyBox.tsx";
import { standInCourse } from "./Preview.tsx";

export interface Shared {
  steps: ComponentChildren;
  preview?: { page?: string; url?: string };
}

export const siteUrl = (path: string): string => new URL(path, location.href).href;

function saver(label: string, name: string, content: string | Uint8Array, type: string) {
  return (
    <button type="button" onClick={() => download(name, content, type)}>
      {label}
    </button>
  );
}

async function html(set: PuzzleSet): Promise<Shared> {
  const page = setPage(set, await fetchAsset(playerPage));
  const steps = (
    <>
      <p>One file that needs no network. Upload it to your course site, or send it to students.</p>
      <p>{saver("Download HTML file", `${fileStem(set.title)}.html`, page, "text/html")}</p>
    </>
  );
  return { steps, preview: { page } };
}

async function scorm(set: PuzzleSet): Promise<Shared> {
  const emptyPage = await fetchAsset(playerPage);
  const name = `${fileStem(set.title)}-scorm.zip`;
  const steps = (
    <>
      <p>
        Upload the zip as a SCORM 1.2 activity. It reports completion and the score of the first
        time through, and students resume where they left off. In the activity’s settings:
      </p>
      <ul class="puzzles-settings">
        {scormSettings.map((setting) => (
          <li key={setting}>{setting}</li>
        ))}
      </ul>
      <p>
        {saver("Download SCORM package", name, scormPackage(set, emptyPage), "application/zip")}
      </p>
    </>
  );
  const page = setPage(set, emptyPage, true).replace("<body>", () => `<body>${standInCourse}`);
  return { steps, preview: { page } };
}

async function quiz(set: PuzzleSet): Promise<Shared> {
  const stem = fileStem(set.title);
  const steps = (
    <>
      <p>
        Your course site asks and marks the questions itself, so the keys stay on its server. There
        are no hints and no model, and the explanations become feedback.
      </p>
      <p>In Moodle, open the question bank, choose Import, and then “GIFT format”.</p>
      <p>{saver("Download GIFT for Moodle", `${stem}.gift.txt`, giftQuiz(set), "text/plain")}</p>
      <p>In Canvas, choose Import Course Content, and then “QTI .zip file”.</p>
      <p>
        {saver("Download QTI for Canvas", `${stem}-qti.zip`, qtiPackage(set), "application/zip")}
      </p>
      <p class="muted">
        Try the imported quiz before an exam: these files are untested on a live site. The bank’s
        keys are public.
      </p>
    </>
  );
  return { steps };
}

/** Why there is no link, and the files that serve instead. */
async function filesInstead(why: string, set: PuzzleSet): Promise<Shared> {
  const file = await html(set);
  const zip = await scorm(set).catch(() => undefined);
  const steps = (
    <>
      <Notice tone="warn">{why} Share it as a file instead.</Notice>
      {file.steps}
      {zip?.steps}
    </>
  );
  return { ...file, steps };
}

async function hosted(set: PuzzleSet): Promise<Shared> {
  if (!isHosted()) {
    return filesInstead(
      "This copy of Relata runs on your computer, so nobody else could open a link to the set.",
      set,
    );
  }
  try {
    const url = await setUrl(set, siteUrl(playerPage));
    const steps = (
      <>
        <p>
          The link holds the whole set, so nothing is uploaded. After an edit, share the new link.
        </p>
        <CopyBox label="link" text={url} />
        <p>
          Or paste this into a course page’s HTML editor. The frame sizes itself, in Canvas too.
        </p>
        <CopyBox label="frame code" text={frameSnippet(url, titleOf(set))} />
      </>
    );
    return { steps, preview: { url } };
  } catch (error) {
    if (!(error instanceof UrlTooLong)) throw error;
    return filesInstead("This set is too long for a link.", set);
  }
}

async function element(set: PuzzleSet): Promise<Shared> {
  const script = await fetchAsset(elementScript);
  const steps = (
    <>
      <p>
        For a page that allows scripts, which Canvas does not. Paste this where the puzzles belong
        {isHosted() ? "." : `, and put ${elementScript} in the same folder as the page.`}
      </p>
      <CopyBox
        label="element code"
        text={elementSnippet(set, isHosted() ? siteUrl(elementScript) : elementScript)}
      />
      <p>{saver(`Download ${elementScript}`, elementScript, script, "text/javascript")}</p>
    </>
  );
  const source = encodeURIComponent(new TextDecoder().decode(script));
  const page = `<!doctype html><html lang="en"><title>Your page</title><main><h1>Your page</h1>${elementMarkup(set)}</main><script src="data:text/javascript;charset=utf-8,${source}"></script><style>html{background:#fff}</style>`;
  return { steps, preview: { page } };
}

function print(page: string): void {
  const frame = Object.assign(document.createElement("iframe"), {
    srcdoc: page,
    title: "Printing",
  });
  frame.className = "visually-hidden";
  frame.onload = () => {
    frame.contentWindow?.addEventListener("afterprint", () => setTimeout(() => frame.remove()));
    frame.contentWindow?.print();
  };
  document.body.append(frame);
}

async function paper(set: PuzzleSet): Promise<Shared> {
  const page = worksheet(set);
  const stem = fileStem(set.title);
  const steps = (
    <>
      <p>The answer key starts on a page of its own.</p>
      <p class="row">
        <button type="button" onClick={() => print(page)}>
          Print
        </button>
        {saver("Download with key", `${stem}-key.html`, page, "text/html")}
        {saver(
          "Download without key",
          `${stem}-worksheet.html`,
          worksheet(set, false),
          "text/html",
        )}
      </p>
    </>
  );
  return { steps, preview: { page } };
}

export const sharingOptions = { url: hosted, html, scorm, quiz, element, paper };

export const sharingNames: Record<keyof typeof sharingOptions, string> = {
  url: "Link or frame",
  html: "HTML file",
  scorm: "SCORM",
  quiz: "Quiz or exam",
  element: "Custom element",
  paper: "Worksheet",
};
