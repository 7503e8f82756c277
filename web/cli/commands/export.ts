import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { type Command, Option } from "commander";
import { withPack } from "../ask-options.ts";
import { readAsset } from "../files.ts";
import { withForce } from "../output/option.ts";
import { type TableFlags, withColumns } from "../tables.ts";

const forms = ["html", "site", "scorm", "gift", "qti", "jatos"] as const;
type Form = (typeof forms)[number];

/** What follows the input's name, where --out is not given. */
const endings: Record<Form, string> = {
  html: ".html",
  site: "-site",
  scorm: "-scorm.zip",
  gift: ".gift.txt",
  qti: "-qti.zip",
  jatos: ".jzip",
};

/** Contents by path below --out. The path "" is --out itself, as a single file. */
type Files = Record<string, string | Uint8Array>;

async function studyFiles(value: unknown, form: Form): Promise<Files> {
  const { parseStudy } = await import("../../study/study.ts");
  const { jatosArchive, participantPage, studyPage } = await import("../../study/package.ts");
  const study = parseStudy(value);
  if (form === "scorm" || form === "gift" || form === "qti") {
    throw new Error(
      `${form.toUpperCase()} is for puzzle sets. Export a study as html, site or jatos.`,
    );
  }
  if (form !== "jatos" && study.delivery.route === "collect" && !study.delivery.url) {
    throw new Error(
      'This study names no receiver, so on a static host its answers would go nowhere. Serve it with "relata collect", or enter the receiver\'s address in the builder.',
    );
  }
  const emptyPage = await readAsset(participantPage);
  if (form === "jatos") return { "": await jatosArchive(study, emptyPage) };
  return { [form === "site" ? "index.html" : ""]: await studyPage(study, emptyPage) };
}

/** By the file's `format` field. */
const exporters = new Map<unknown, (value: unknown, form: Form, flags: Flags) => Promise<Files>>([
  ["relata-study", studyFiles],
  ["relata-puzzles", async (...given) => (await import("../puzzles.ts")).puzzleFiles(...given)],
]);

interface Flags extends TableFlags {
  as: Form;
  out?: string;
  pack?: string;
  passMark?: string;
  force?: boolean;
}

async function exportFile(file: string, flags: Flags): Promise<void> {
  const { as, pack, passMark, force } = flags;
  const out = flags.out ?? basename(file).replace(/(\.study|\.puzzles)?\.\w+$/, "") + endings[as];
  if (passMark !== undefined && as !== "scorm")
    throw new Error("--pass-mark goes with --as scorm.");
  const { Output, outputFile } = await import("../output/output.ts");
  const writer = { command: "export", inputs: [file, pack], force };
  const target = as === "site" ? new Output(out, writer) : outputFile(out, writer);
  if (target instanceof Output) target.check(["index.html"]);

  const { parseJson, parseStudy } = await import("../../study/study.ts");
  const { looksLikeJson } = await import("../../puzzle/files.ts");
  const bytes = await readFile(file);
  const { isJsonLines } = await import("../../tables/json-grid.ts");
  const value =
    looksLikeJson(bytes) && !isJsonLines(bytes)
      ? parseJson(bytes)
      : await (await import("../puzzles.ts")).setFromTable(file, bytes, flags);
  const exporter = exporters.get((value as { format?: unknown } | null)?.format);
  if (!exporter) throw new Error(`${file} is neither a saved study nor a saved puzzle set.`);
  const files = await exporter(value, as, flags);
  await (target instanceof Output ? target.write(Object.entries(files)) : target(files[""] ?? ""));
  console.error(`Wrote ${out}`);
  if (exporter === studyFiles)
    await (await import("../collect/versions.ts")).keepVersion(file, parseStudy(value));
}

export function addExport(program: Command): void {
  withForce(withColumns(withPack(program.command("export"))))
    .description("package a saved study or puzzle set")
    .argument("<file>", "the saved .json file, or a table of puzzles")
    .addOption(new Option("--as <form>", "what to make").choices(forms).makeOptionMandatory())
    .option(
      "--out <path>",
      "the file to write, or the folder for a site; by default named after the input",
    )
    .option("--pass-mark <percent>", "the score that passes a SCORM package")
    .action(exportFile);
}
