// `export` and `collect` never change a study file. A version that the file does not keep, as after
// an edit by hand, is kept in a folder beside it, where `analyse` finds it.

import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { parseStudy, readStudy, type Study, studyFormat, writeStudy } from "../../study/study.ts";
import { keepsVersion, versionOf, withVersion } from "../../study/versions.ts";
import { failureText } from "../failure.ts";
import { Output } from "../output/output.ts";

const folderOf = (file: string): string => join(dirname(file), "relata-versions");

export async function keepVersion(file: string, study: Study): Promise<void> {
  if (keepsVersion(study)) return;
  const { id, title } = study;
  const { history } = withVersion({ ...study, history: { items: [], versions: [] } });
  const text = writeStudy(parseStudy({ ...studyFormat, id, title, items: [], history }));
  const name = `${id}.${versionOf(study)}.json`;
  try {
    await new Output(folderOf(file), { command: "export", inputs: [file] }).write([[name, text]]);
    console.error(
      `Kept this version's answers for the analysis in ${join(folderOf(file), name)}. Do not upload it.`,
    );
  } catch (error) {
    console.error(
      `This version could not be kept, so copy ${file} before you edit it. ${failureText(error)}`,
    );
  }
}

/** The versions that were kept beside `file`, if it is a study. */
export async function keptVersionFiles(file: string): Promise<string[]> {
  try {
    const names = await readdir(folderOf(file));
    const { id } = readStudy(await readFile(file));
    return names
      .filter((name) => name.startsWith(`${id}.`))
      .map((name) => join(folderOf(file), name));
  } catch {
    return [];
  }
}
