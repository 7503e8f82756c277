// DataPipe's protocol, which `relata collect` speaks too.

import { isRecord } from "../../formats/versioned.ts";
import { Refusal, type Route } from "../outbox.ts";
import { type Run, runFileName, writeRuns } from "../run.ts";

interface Reply {
  status: number;
  body: Record<string, unknown>;
}

async function post(url: URL, body: object, timeoutMs: number, lasting = false): Promise<Reply> {
  const json = JSON.stringify(body);
  const response = await fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: json,
    // Outlives a closing tab. Browsers allow 64 KB of such requests at once.
    keepalive: lasting && json.length < 20_000,
    signal: AbortSignal.timeout(timeoutMs),
  }).catch(() => {
    throw new Error(`${url.host} could not be reached.`);
  });
  const parsed: unknown = await response.json().catch(() => undefined);
  return { status: response.status, body: isRecord(parsed) ? parsed : {} };
}

function failure({ status, body }: Reply): Error {
  const detail = [body.error, body.message].filter((part) => typeof part === "string").join(": ");
  const message = `The receiver answered ${status}${detail && ` (${detail.slice(0, 300)})`}.`;
  // DataPipe reports its storage provider's passing troubles as 400 too.
  const passing = /UPLOAD_ERROR|METADATA_ERROR|TOKEN/.test(String(body.error));
  return [400, 413].includes(status) && !passing ? new Refusal(message) : new Error(message);
}

export function pipeRoute(
  base: string,
  experimentID: string,
  service: "datapipe" | "collect",
): Route {
  const keep = (run: Run) => {
    const filename = runFileName({ ...run, status: "finished" });
    const file = { experimentID, filename, data: writeRuns([run]) };
    // The next step sends everything again.
    post(new URL("api/partial/", base), file, 65_000, true).catch(() => {});
  };
  return {
    ...(service === "collect" && { keep }),
    async takeTurn(lists) {
      // DataPipe's dashboard holds the number of conditions; `relata collect` is told it.
      const request = { experimentID, ...(service === "collect" && { conditions: lists }) };
      const reply = await post(new URL("api/condition/", base), request, 8000);
      const { condition } = reply.body;
      if (typeof condition === "number" && Number.isInteger(condition) && condition >= 0)
        return condition;
      throw failure(reply);
    },
    async send({ run }) {
      const file = { experimentID, filename: runFileName(run), data: writeRuns([run]) };
      const reply = await post(new URL("api/data/", base), file, 65_000);
      // Not any 2xx: a Wi-Fi login page answers 200.
      if (reply.status === 201 || reply.status === 202) return "stored";
      if (!/^(OSF_)?FILE_EXISTS$/.test(String(reply.body.error))) throw failure(reply);
      // An earlier acknowledgement was lost. DataPipe also holds the name of an unfinished upload.
      return service === "collect" ? "stored" : "probable";
    },
  };
}
