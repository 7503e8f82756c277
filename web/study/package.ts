// A study as files. The builder and `relata export` both make them here.

import { strToU8, zipSync } from "fflate";
import { seedOf } from "../statistics/random.ts";
import { scriptJson } from "../text/markup.ts";
import type { Plan } from "./plan.ts";
import { publish } from "./publish.ts";
import type { Study } from "./study.ts";

/** The empty participant page, by its path in the built site. */
export const participantPage = "participate.html";

const slot = '<script type="application/json" id="plan"></script>';

export function pageOf(emptyPage: Uint8Array, plan: Plan): string {
  const [before, after] = new TextDecoder().decode(emptyPage).split(slot);
  if (after === undefined) throw new Error(`${participantPage} is not Relata's participant page.`);
  const json = scriptJson(plan);
  const jatos =
    plan.delivery.route === "jatos" && !plan.preview ? '<script src="jatos.js"></script>' : "";
  return `${before}${jatos}<script type="application/json" id="plan">${json}</script>${after}`;
}

/** One page that holds the whole study, for any static host. */
export async function studyPage(study: Study, emptyPage: Uint8Array): Promise<string> {
  if (study.delivery.route === "jatos") {
    throw new Error("This study delivers to JATOS, so it runs only there. Export it as jatos.");
  }
  return pageOf(emptyPage, await publish(study));
}

/** Shaped as a version 4 UUID, but always the same: JATOS updates a study only if its UUIDs match. */
const uuid = ({ id }: Study, part: string): string =>
  [1, 2, 3, 4]
    .map((quarter) => seedOf(`${quarter} ${id} ${part}`).toString(16).padStart(8, "0"))
    .join("")
    .replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12})/, "$1-$2-4$3-a$4-$5");

/** A .jzip. The study delivers to JATOS, whatever route it names. */
export async function jatosArchive(study: Study, emptyPage: Uint8Array): Promise<Uint8Array> {
  const page = pageOf(emptyPage, await publish({ ...study, delivery: { route: "jatos" } }));
  const id = uuid(study, "study");
  const dirName = `relata-${id}`;
  // JATOS refuses a title that holds markup or is longer than 255 characters.
  const title = study.title.replace(/[<>]/g, " ").slice(0, 255);
  const data = {
    uuid: id,
    title,
    description: "Made with Relata",
    dirName,
    groupStudy: false,
    linearStudy: false,
    jsonData: null,
    endRedirectUrl: null,
    componentList: [
      {
        uuid: uuid(study, "component"),
        title,
        htmlFilePath: "index.html",
        reloadable: true,
        active: true,
        jsonData: null,
      },
    ],
    batchList: [
      {
        uuid: uuid(study, "batch"),
        title: "Default",
        active: true,
        allowedWorkerTypes: ["Jatos", "GeneralMultiple", "PersonalMultiple"],
      },
    ],
  };
  return zipSync({
    [`${dirName}.jas`]: strToU8(JSON.stringify({ version: "3", data }, null, 2)),
    [dirName]: { "index.html": strToU8(page) },
  });
}
