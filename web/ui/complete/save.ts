// The answers as a file. Fetched on first use.

import { answerTable, resultRecord } from "../../engine/asking/records.ts";
import type { AskOptions } from "../../engine/types.ts";
import { download } from "../shared/download.ts";
import { downloadTable } from "../shared/download-table.ts";
import { engine } from "../shared/engine.ts";
import type { Posed } from "./posed.ts";

const savedAnswers = 100;

export async function saveAnswers(form: "csv" | "json", posed: Posed, options: AskOptions) {
  const remote = await engine();
  const whole = await remote.ask(posed.question, { ...options, top: savedAnswers, explain: true });
  if (form === "csv") return downloadTable("answers.csv", answerTable(posed.text, [whole]));
  const record = { ...resultRecord(whole), question: posed.text };
  download("answers.json", `${JSON.stringify(record)}\n`, "application/json");
}
